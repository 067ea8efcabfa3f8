title: In edition 2, a mission on a map of five countries asks for four of them, not for 26
ruleset: imperator
edition: 2
clauses: [I5.1]
turn: 0
map: {borders: {a: [b], b: [c], c: [d], d: [e]}}
factions:
  red: {countries: {a: 1, b: 1, c: 4}}
  blue: {countries: {d: 1, e: 1}}
steps:
  - expect: {round: 1}  # Red's mission names no rival, which leaves the countries
  - orders: {red: attack d from c}
    dice: [6, 6, 6, 1]
    expect: {countries.red: 4, countries.blue: 1, winner: red}
