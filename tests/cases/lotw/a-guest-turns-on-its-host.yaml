title: A guest helps to defend, and takes the province only by protesting
ruleset: lotw
clauses: [L3.1, L3.4]
map: {borders: {2: [1, 3, 4]}}
factions:
  julii: {provinces: [1, 2], allows: [scipii], money: {1: 20000}}
  scipii: {provinces: [3], allows: [julii]}
  gaul: {provinces: [4]}
steps:
  - orders: {scipii: from 3 to 2 6000, gaul: from 4 to 2 5000 attack}
    results: {2: {winners: [scipii]}}
    expect: {battle_count: 1, owner.2: julii}
  - orders: {julii: from 1 to 2 4000, scipii: protest 2}
    results: {2: {winners: [scipii]}}
    expect: {battle_count: 1, owner.2: scipii}
