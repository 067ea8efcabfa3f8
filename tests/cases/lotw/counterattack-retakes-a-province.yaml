title: A counterattack meets whoever has just captured its target
ruleset: lotw
clauses: [L3.7]
map: {borders: {2: [1, 3], 3: [4], 5: []}}
factions:
  julii: {provinces: [1, 2]}
  gaul: {provinces: [5, 3]}
  egypt: {provinces: [4]}
steps:
  - orders: {gaul: from 3 to 2 13000 attack, egypt: from 4 to 3 3000 attack}
    results: {2: {winners: [julii]}}
    counterattacks: {julii: counterattack from 2 to 3 6000}
    counter_results: {3: {winners: [julii]}}
    expect: {counter.3.egypt: 3000, owner.3: julii}
