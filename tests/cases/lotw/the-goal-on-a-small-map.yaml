title: A third of 13 is 5, but a win takes twice an even share of 3
ruleset: lotw
edition: 2
clauses: [L1.10]
map: {borders: {1: [2], 2: [3], 3: [4], 4: [5], 5: [6], 6: [7], 7: [8], 8: [9], 9: [10], 10: [11], 11: [12], 12: [13]}}
factions:
  julii: {provinces: [1, 2, 3, 4]}
  gaul: {provinces: [7, 5, 6], money: {7: 39000}}
  egypt: {provinces: [8, 9, 10]}
  spain: {provinces: [11, 12, 13]}
steps:
  - orders: {julii: from 4 to 5 7000 attack}
    expect: {owner.5: julii}
  - orders: {julii: from 5 to 6 4000 attack}
    expect: {winner: julii}
