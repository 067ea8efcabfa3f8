title: One hundredth of a corps cannot take an empty capital
ruleset: diplomacy3
edition: 2
clauses: [D6.7]
map: {borders: {a: [b], x: [y]}, seas: {bay: [a, x]}}
factions:
  red: {provinces: [b, a], armies: {1: {hq: b, infantry: [{corps: 0.01, in: [a]}, {corps: 0.99, in: [b]}]}}}
  blue: {provinces: [x, y], armies: {1: {hq: y, infantry: {corps: 10, in: [y]}}}}
steps:
  - orders: {red: army 1 land x from a}
    expect: {owner.x: blue, failed.red: 1, points.red: 2}
