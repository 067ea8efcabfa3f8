title: A far province cannot be ceded to an unplayed minor to spoil its conquest
ruleset: diplomacy3
edition: 2
clauses: [D2.3]
map: {borders: {t: [a], g: [far]}}
factions:
  red: {provinces: [a], armies: {1: {hq: a, infantry: {corps: 3, in: [a]}}}}
  green: {provinces: [g, far]}
  blue: {provinces: [t], played: false}
steps:
  - orders: {red: army 1 attack t from a, green: cede far to blue}
    expect: {refused.green: 1, owner.far: green, owner.t: red}
  - orders: {red: vassalize blue}
    expect: {suzerain.blue: red, points.red: 27}  # 1 province + 1 capital + 25
