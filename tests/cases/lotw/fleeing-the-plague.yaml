title: Guests step out of a plague to their own land, a host's or unplayed land, or die
ruleset: lotw
clauses: [L2.7]
map: {borders: {1: [5, 6, 7, 8], 2: [5, 1], 3: [2], 9: []}}
factions:
  julii: {provinces: [1, 2, 3], allows: [gaul, egypt, scipii], money: {1: 25000, 2: 3000, 5: 2000}}
  spain: {provinces: [5], played: false}
  gaul: {provinces: [8, 7], allows: [egypt], money: {8: 19000, 7: 4000, 1: 3000}}
  egypt: {provinces: [9], money: {9: 4000, 1: 2000, 3: 4000}}
  scipii: {provinces: [6], money: {6: 6000, 2: 1000, 1: 3000}}
steps:
  - orders: {julii: "plague\nfrom 1 to 5 1000", gaul: from 1 to 8 1000}
    results: {5: {winners: [julii]}}
    expect:
      after_moves.gaul.8: 20000
      after_moves.gaul.7: 6000
      after_moves.egypt.7: 2000
      after_moves.egypt.3: 0
      after_moves.scipii.5: 1000
      after_moves.scipii.6: 9000
      after_moves.julii.1: 25000
      money.julii.5: 0
      money.julii.3: 10000
