title: A sliver's attack costs the defender little ammunition
ruleset: diplomacy3
edition: 2
clauses: [D6.2]
map: {borders: {a: [b, x]}}
factions:
  red: {provinces: [b, a], ammo: 1, armies: {1: {hq: b, infantry: [{corps: 0.01, in: [a]}, {corps: 0.99, in: [b]}]}}}
  blue: {provinces: [x], ammo: 320, armies: {1: {hq: x, infantry: {corps: 20, in: [x]}}}}
steps:
  - orders: {red: army 1 attack x from a, blue: army 1 defend x against a}
    expect: {ammo.blue: 319.2, ammo.red: 0.84}  # 5 strength is 0.05 corps, at 16 each
  - orders: {blue: army 1 attack a from x}
    expect: {refused.blue: 0, owner.a: blue}
