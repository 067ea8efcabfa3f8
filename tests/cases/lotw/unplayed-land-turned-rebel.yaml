title: A small group can win unplayed land as rebel land
ruleset: lotw
clauses: [L1.3, L4.5]
map: lotw
turn: 0
played: [julii, egypt]
house_rules: {unplayed_land: rebel}
steps:
  - expect: {owner.4: rebel, owner.8: julii, walls.43: 0}
  - orders: {julii: from 5 to 4 3000}
  - expect: {owner.4: rebel}
  - expect: {owner.4: julii, money.julii: 60000}
