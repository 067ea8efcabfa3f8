title: A swap needs both orders, and is void if either province is lost
ruleset: lotw
clauses: [L1.5]
map: {borders: {1: [2], 2: [3], 3: [4, 5]}}
factions:
  julii: {provinces: [1, 2]}
  scipii: {provinces: [4, 3]}
  gaul: {provinces: [5]}
steps:
  - orders: {julii: swap 2 for 3 with Scipii, scipii: swap 4 for 2 with Julii}
    expect: {owner.2: julii, owner.3: scipii, owner.4: scipii}
  - orders: {julii: swap 2 for 3 with Scipii, scipii: swap 3 for 2 with Julii}
    expect: {owner.2: scipii, owner.3: julii}
  - orders: {julii: swap 3 for 2 with Scipii, scipii: swap 2 for 3 with Julii, gaul: from 5 to 3 9000 attack}
    results: {3: {winners: [gaul]}}
    expect: {owner.2: scipii, owner.3: gaul}
