title: Two friends gain nothing by taking one minor in turn
ruleset: diplomacy3
edition: 2
clauses: [D9.2, D9.3]
map: {borders: {t: [a, g]}}
factions:
  red: {provinces: [a], allows: [green], armies: {1: {hq: a, infantry: {corps: 10, in: [a]}}}}
  green: {provinces: [g], allows: [red], armies: {1: {hq: g, infantry: {corps: 10, in: [g]}}}}
  blue: {provinces: [t], played: false, undeveloped: true}
steps:
  - orders: {red: army 1 attack t from a}
  - orders: {red: "vassalize blue\narmy 1 move from t to a"}
    expect: {points.red: 27, ammo.blue: 160}  # two battles of 4 infantry and 2 cavalry
  - orders: {green: army 1 attack t from g}
  - orders: {green: vassalize blue}
    expect: {points.red: 2, points.green: 27}  # each keeps its province and the capital's point
