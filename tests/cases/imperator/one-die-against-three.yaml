title: A single die meets only the defender's highest
ruleset: imperator
clauses: [I2.1, I2.2]
map: {borders: {a: [b]}}
factions:
  red: {countries: {a: 2}}
  blue: {countries: {b: 5}}
steps:
  - orders: {red: attack b from a}
    dice: [5, 2, 6, 4]
    expect: {armies.a: 1, armies.b: 5}
  - orders: {red: attack b from a}
    expect: {refused.red: 1, throws: 0}
