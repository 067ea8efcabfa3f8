title: A permission counts from the turn it is given until the turn it is withdrawn
ruleset: lotw
clauses: [L1.9, L3.1]
map: {borders: {1: [2], 2: [3]}}
factions:
  julii: {provinces: [1]}
  gaul: {provinces: [3, 2]}
steps:
  - orders: {julii: from 1 to 2 5000, gaul: allow Julii}
    expect: {battle_count: 0, money.julii.2: 5000}
  - expect: {battle_count: 0}
  - orders: {gaul: forbid Julii}
    results: {2: {winners: [gaul]}}
    expect: {battle_count: 1, money.julii.2: 0}
