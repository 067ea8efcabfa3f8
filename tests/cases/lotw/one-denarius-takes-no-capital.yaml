title: An empty capital falls only to the minimum garrison
ruleset: lotw
edition: 2
clauses: [L2.2]
house_rules: {victory_share: 0}
map: {borders: {1: [2], 2: [3], 3: [4]}}
factions:
  gaul: {provinces: [2, 3]}
  julii: {provinces: [1]}
steps:
  - orders: {gaul: from 2 to 3 13000, julii: from 1 to 2 1}
    expect: {owner.2: gaul, money.julii: 10000}
  - orders: {julii: from 1 to 2 3000}
    expect: {owner.2: julii}
