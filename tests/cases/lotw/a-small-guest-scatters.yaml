title: A guest's one denarius can neither protest nor stay on to take the province
ruleset: lotw
edition: 2
clauses: [L2.2, L3.1]
map: {borders: {1: [2], 2: [3]}}
factions:
  gaul: {provinces: [3, 2], money: {3: 26000}, allows: [julii]}
  julii: {provinces: [1]}
steps:
  - orders: {julii: "from 1 to 2 1\nprotest 2"}
    expect: {owner.2: gaul, money.julii.2: 1}
  - orders: {gaul: "forbid Julii\nfrom 3 to 2 4000"}
    expect: {battle_count: 0, owner.2: gaul, after_moves.julii.1: 9999, money.julii.1: 10000}
