title: A move that takes one denarius too many is refused whole, and the next still stands
ruleset: lotw
clauses: [L2.2]
map: {borders: {1: [2, 3]}}
factions:
  julii: {provinces: [1, 2, 3]}
steps:
  - orders:
      julii: |
        from 1 to 2 6000
        from 1 to 3 4001
        from 1 to 3 0
        from 1 to 1 500
        from 1 to 3 4000
    expect: {refused.julii: 3, after_moves.julii.1: 0, after_moves.julii.2: 16000, after_moves.julii.3: 14000}
