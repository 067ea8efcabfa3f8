title: The GM may pick another province to serve as capital
ruleset: lotw
clauses: [L4.3]
map: {borders: {1: [2], 2: [3], 3: [4]}}
factions:
  gaul: {provinces: [1]}
  julii: {provinces: [2, 3, 4]}
steps:
  - orders: {gaul: from 1 to 2 9000 attack}
    results: {2: {winners: [gaul]}}
    answers: {capital-julii: 4}
    expect: {capital.julii: 4}
  - expect: {capital.julii: 4, walls.4: 0}
