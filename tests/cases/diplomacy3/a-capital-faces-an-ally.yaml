title: An unplayed nation's capital faces its ally's troops
ruleset: diplomacy3
edition: 2
clauses: [D1.4]
map: {borders: {x: [a, y, z]}}
factions:
  red: {provinces: [a], armies: {1: {hq: a, infantry: {corps: 4, in: [a]}}}}
  blue: {provinces: [x, y, z], played: false, allows: [red], armies: {1: {hq: x, infantry: {corps: 4, in: [x]}}}}
steps:
  - orders: {red: army 1 attack x from a}
    expect: {owner.x: blue, battle.x.attack: 800, battle.x.defence: 1200}  # all round it would hold 400
