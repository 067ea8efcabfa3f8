title: Three small bonds outvote two large ones
ruleset: imperial
clauses: [M1.3, M2.1]
factions:
  red: {hand: [[italy, 3]]}
  blue: {}
bonds: [[blue, germany, 5], [blue, germany, 6], [red, germany, 1], [red, germany, 2]]
steps:
  - orders: {red: "play Italy 3, buy Germany 3"}
    expect: {controller.germany: red, bonds.red.germany: 6, bonds.blue.germany: 11}
