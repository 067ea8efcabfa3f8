title: A faction that has only new land gets the whole difference in the province that serves as capital
ruleset: lotw
clauses: [L4.2, L4.3]
map: {borders: {1: [2, 3], 3: [4]}}
factions:
  julii: {provinces: [1]}
  gaul: {provinces: [4, 2, 3], money: {4: 30000, 3: 9000}}
steps:
  - orders: {julii: from 1 to 2 6000 attack, gaul: from 3 to 1 5000 attack}
    results: {1: {winners: [gaul]}}
    expect: {owner.1: gaul, owner.2: julii, capital.julii: 2, money.julii.2: 10000}
