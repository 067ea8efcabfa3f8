title: A sliver cannot take the empty province behind an army
ruleset: diplomacy3
edition: 2
clauses: [D6.7, D6.8]
map: {borders: {x: [a, y], y: [c, z], a: [c]}}
factions:
  red: {provinces: [a, c], armies: {1: {hq: a, infantry: [{corps: 5.99, in: [a]}, {corps: 0.01, in: [c]}]}}}
  blue: {provinces: [z, y, x], armies: {1: {hq: x, infantry: {corps: 20, in: [x]}}}}
steps:
  - orders: {red: "army 1 attack x from a\narmy 1 attack y from c"}
    expect:
      owner.x: red
      owner.y: blue
      hq.blue.1: y
      strength.blue.1.infantry: 1880.2  # 2000 less a tenth of 599 x 2
