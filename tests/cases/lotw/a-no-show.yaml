title: Whoever does not turn up loses, and after two turns of it may be removed
ruleset: lotw
clauses: [L2.6, L3.5]
map: {borders: {1: [2, 3], 4: []}}
factions:
  julii: {provinces: [1]}
  gaul: {provinces: [4, 2, 3]}
steps:
  - orders: {julii: from 1 to 2 3000 attack}
    results: {2: {absent: [gaul]}}
    expect: {owner.2: julii, money.julii.2: 3000, owner.4: gaul}
  - orders: {julii: from 1 to 3 3000 attack}
    results: {3: {absent: [gaul]}}
    answers: {absent-gaul: rebel}
    expect: {owner.3: julii, owner.4: rebel}
