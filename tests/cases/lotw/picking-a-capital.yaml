title: A capital is picked once, before the first turn
ruleset: lotw
clauses: [L1.1]
map: lotw
turn: 0
played: [julii, gaul]
steps:
  - orders:
      julii: |
        capital 4
        capital 5
        capital 6
        from 5 to 7 1000
    expect: {refused.julii: 3, walls.5: 1, walls.8: 0, capital.gaul: 43}
  - orders: {julii: capital 8}
    expect: {refused.julii: 1, walls.5: 1}
