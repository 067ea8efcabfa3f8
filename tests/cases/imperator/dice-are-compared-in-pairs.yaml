title: Sorted dice are compared in pairs, and a tie costs nobody
ruleset: imperator
clauses: [I2.1, I2.2]
factions:
  red: {countries: {peru: 5}}
  blue: {countries: {brazil: 5}}
steps:
  - orders: {red: attack Brazil from Peru}
    dice: [5, 3, 4, 6, 1, 4]
    expect: {armies.peru: 4, armies.brazil: 4, throws: 1, player: red, stage: battle}
