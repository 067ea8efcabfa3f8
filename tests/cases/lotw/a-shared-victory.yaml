title: Two factions reach the goal in one turn
ruleset: lotw
clauses: [L1.10]
house_rules: {provinces_to_win: 2}
map: {borders: {1: [2], 3: [4], 5: []}}
factions:
  julii: {provinces: [1]}
  gaul: {provinces: [3]}
  egypt: {provinces: [5, 2, 4], money: {5: 30000}}
steps:
  - orders: {julii: from 1 to 2 3000, gaul: from 3 to 4 4000}
    expect: {winner: "gaul, julii"}
