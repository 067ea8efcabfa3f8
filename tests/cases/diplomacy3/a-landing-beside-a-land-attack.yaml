title: A landing paid for by a gift, beside a land attack, against a third of eleven corps
ruleset: diplomacy3
clauses: [D3.8, D4.1, D5.3, D5.6, D5.7, D6.4, D6.8, D8.4]
map: {borders: {x: [g, y], y: [z]}, seas: {bay: [a, x]}}
factions:
  red:
    provinces: [a]
    treasury: 0
    armies: {1: {hq: a, infantry: {corps: 2, in: [a]}, cavalry: {corps: 1, in: [a]}}}
    navies: {1: {hq: a, fleets: [a, a]}}
  green: {provinces: [g], armies: {1: {hq: g, infantry: {corps: 1, in: [g]}}}}
  blue: {provinces: [z, y, x], armies: {1: {hq: z, infantry: {corps: 11, in: [x, y, z]}}}}
steps:
  - orders:
      red: |
        army 1 land x from a with hq
        navy 1 bombard x
      green: |
        pay 9 to red  // the fare: 2 + 2 + 5 for one zone
        army 1 attack x from g
      blue: army 1 defend x against bay, g
    expect:
      refused.red: 0
      battle.x.attack: 1220  # 200 x 1.5 x 3, 80 x 1.5, and 100 x 2
      battle.x.defence: 750  # 550 toward the bay, and only 200 of the 550 toward g
      owner.x: red
      hq.red.1: x
      ammo.red: 9710  # 32 + 8 + 250
      treasury.red: 32.8  # 50, less upkeep of 2 + 1.2 + 3 + 10 + 1
      strength.blue.1.infantry: 978
      corps.blue.1.infantry.y: 5.5
