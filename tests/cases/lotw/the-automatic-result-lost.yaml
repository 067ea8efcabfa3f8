title: One face higher, the walls fall
ruleset: lotw
clauses: [L3.6]
map: {borders: {1: [2, 3], 4: [1]}}
factions:
  julii: {provinces: [1, 4], money: {1: 10000, 4: 10000}}
  gaul: {provinces: [3, 2], money: {2: 22000, 3: 4000}}
steps:
  - orders: {gaul: from 2 to 1 20000 attack}
    dice: [3601]
    expect: {owner.1: gaul, money.gaul.1: 15000}
