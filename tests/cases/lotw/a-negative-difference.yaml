title: What an empty province cannot give comes from the capital, then from the largest army
ruleset: lotw
clauses: [L4.1, L4.2]
map: {borders: {1: [2, 3, 4], 4: [5]}}
factions:
  julii: {provinces: [1, 2, 3, 4], money: {1: 4500, 2: 500, 3: 35000}}
  gaul: {provinces: [5]}
steps:
  # -10,000 over three is -3,000 each and -1,000 more from the capital. 2 is 2,500 short: 500 and 2,000.
  - orders: {gaul: from 5 to 4 4000 attack}
    expect: {money.julii.1: 0, money.julii.2: 0, money.julii.3: 30000}
