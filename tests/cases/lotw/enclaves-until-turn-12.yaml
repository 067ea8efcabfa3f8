title: An enclave can be taken in turn 12 but not in turn 13, when a corridor still counts
ruleset: lotw
clauses: [L1.8]
turn: 12
map: {borders: {1: [2], 2: [3, 4, 7], 6: []}, corridors: [[1, 5]]}
rebel: [7]
pacifying: {7: {faction: julii, turns: 1}}
factions:
  julii: {provinces: [1], money: {1: 3000, 2: 4000, 7: 3000}}
  gaul: {provinces: [6, 3, 4, 5], money: {6: 32000, 4: 10000, 5: 10000}}
steps:
  - orders: {julii: from 2 to 3 3000 attack}
    expect: {owner.3: julii}
  - orders:
      julii: |
        from 2 to 4 1000 attack
        from 1 to 5 3000 attack
        give 3 to Gaul
    results: {4: {winners: [julii]}, 5: {winners: [julii]}}
    expect: {owner.4: gaul, money.julii.4: 1000, owner.5: julii, owner.7: rebel, refused.julii: 1}
