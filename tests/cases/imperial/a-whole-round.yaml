title: Tax, a factory, production, dividends and a new bond
ruleset: imperial
clauses: [M2.2, M2.3, M3.1, M3.3, M3.4]
factions:
  red: {hand: [[germany, 1], [italy, 2]]}
  blue: {hand: [[france, 3], [russia, 2]]}
bonds: [[blue, germany, 6], [red, germany, 2]]
steps:
  - orders: {red: "play Germany 1, tax", blue: "play Russia 2, build a factory in Bavaria"}
    # 5 + 8 in tax - 5 + 2 + 3 is 13. Half of it, shared 6 to 2, is 4.8 and 1.6; the region gives Blue 1.
    expect: {factory.bavaria: 1, wealth.blue: 7.8, wealth.red: 3.6, treasury.germany: 6.6, stage: investing}
  - orders: {red: buy Germany 3, blue: pass}
    expect: {controller.germany: red, wealth.red: 0.6, treasury.germany: 9.6, round: 2}
