title: The loser of a meeting battle meets the winner again, and a third nation too
ruleset: diplomacy3
clauses: [D6.2, D6.4, D6.6, D6.7, D6.8, D6.9, D7.5]
map: {borders: {b: [a, c, d]}}
factions:
  red: {provinces: [a], armies: {1: {hq: a, infantry: {corps: 4, in: [a]}}}}
  blue: {provinces: [d, b], armies: {1: {hq: d, infantry: {corps: 3, in: [b]}}}}
  green: {provinces: [c], armies: {1: {hq: c, infantry: {corps: 2, in: [c]}}}}
steps:
  - orders:
      red: army 1 attack b from a
      blue: army 1 attack a from b
      green: army 1 attack b from c
    expect:
      meeting.red: 800
      meeting.blue: 600
      battle.b.attack: 1080  # 340 survivors and 200, at x2
      battle.b.defence: 146.67  # 220 survivors, in two of three directions
      owner.b: red
      strength.red.1.infantry: 330.76  # 340 / 540 of the 14.67 lost
      strength.green.1.infantry: 194.57
      strength.blue.1.infantry: 112
      corps.green.1.infantry.c: 2
      corps.blue.1.infantry.d: 3
      ammo.red: 9872  # two battles of 64
      ammo.green: 9968
      morale.red.land: 106.27  # 2 + 4 x 20/140, then (2 + 4 x 93.33/122.67) x 220/300
      morale.blue.land: 93.73
      morale.green.land: 103.70
