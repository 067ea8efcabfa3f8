title: Rewards for a victory, a region and a factory; the poorest buys first, and the lead passes on
ruleset: imperial
edition: 2
clauses: [M2, M2.4, M3.3, M3.4]
factions:
  red: {hand: [[italy, 1]]}
  blue: {hand: [[italy, 2]]}
  germany: {armies: {rhineland: 1}}
  france: {factories: [paris]}
bonds: [[red, germany, 6], [blue, france, 6]]
steps:
  - orders: {red: "play Italy 1, move from Rhineland to Paris"}
    dice: [5, 2]
    expect: {armies.germany.paris: 1, wealth.red: 10}
  - orders: {blue: "play Italy 2"}
    # Red: half of Germany's 5 + 3, 2 for the Atlantic and 2 for the occupied factory. Blue: half of France's 5.
    expect: {wealth.red: 18, wealth.blue: 4.5, stage: investing, player: blue}
  - orders: {blue: pass, red: pass}
    expect: {round: 2, player: blue}
