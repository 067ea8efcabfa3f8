title: Unplayed land is never captured, and enemies who meet in it fight
ruleset: lotw
clauses: [L1.3, L3.1]
map: {borders: {1: [2], 2: [3]}}
factions:
  julii: {provinces: [1]}
  spain: {provinces: [2], played: false}
  gaul: {provinces: [3]}
steps:
  - orders: {julii: from 1 to 2 5000, gaul: from 3 to 2 6000}
    results: {2: {winners: [julii], survivors: {julii: 2000}}}
    expect: {battle_count: 1, owner.2: spain, money.julii.2: 2000, money.gaul.2: 0, money.spain: 0}
