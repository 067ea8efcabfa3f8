title: Walls fall with the capital and rise with its return, which counts before pay
ruleset: lotw
clauses: [L1.7, L4.1, L4.3]
map: {borders: {5: [1, 9, 10], 10: [2]}}
factions:
  julii: {provinces: [5, 2, 9, 10]}
  gaul: {provinces: [1]}
steps:
  - orders: {gaul: from 1 to 5 9000 attack}
    results: {5: {winners: [gaul]}}
    # 2 has the lowest number but is two steps away; 9 comes before 10.
    expect: {owner.5: gaul, walls.5: 0, walls.9: 0, capital.julii: 9, money.julii: 30000}
  - orders: {julii: from 9 to 5 7000 attack}
    results: {5: {winners: [julii]}}
    expect: {owner.5: julii, walls.5: 1, capital.julii: 5, money.julii.5: 17000, money.julii.9: 3000}
