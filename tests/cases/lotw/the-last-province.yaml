title: A faction without land is dead, with its armies abroad, and the last one alive wins
ruleset: lotw
clauses: [L1.6, L1.10]
map: {borders: {1: [2], 2: [3]}}
factions:
  julii: {provinces: [1]}
  gaul: {provinces: [2], money: {2: 4000, 3: 9000}}
steps:
  - orders: {julii: from 1 to 2 7000 attack}
    results: {2: {winners: [julii]}}
    expect: {owner.2: julii, money.gaul: 0, winner: julii}
