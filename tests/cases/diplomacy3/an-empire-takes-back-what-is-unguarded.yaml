title: An unplayed empire raises a garrison, and its unguarded province revolts
ruleset: diplomacy3
edition: 2
clauses: [D1.4]
map: {borders: {y: [a, x], x: [b, c, d, e, f, g, h, i, j, k, l]}}
factions:
  red: {provinces: [a], armies: {1: {hq: a, infantry: {corps: 1, in: [a]}}}}
  blue: {provinces: [x, y, b, c, d, e, f, g, h, i, j, k, l], played: false}
steps:
  - orders: {red: army 1 attack y from a}
    expect: {owner.y: red, strength.blue.garrison.infantry: 1000}  # all of its 100 L
  - orders: {red: army 1 move from y to a}
    expect: {owner.y: blue}
