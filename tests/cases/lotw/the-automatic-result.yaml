title: 10,000 behind walls against 20,000 holds on 36% of the die
ruleset: lotw
clauses: [L3.5, L3.6]
map: {borders: {1: [2, 3], 4: [1]}}
factions:
  julii: {provinces: [1, 4], money: {1: 10000, 4: 10000}}
  gaul: {provinces: [3, 2], money: {2: 22000, 3: 4000}}
steps:
  # 15 squared against 20 squared is 225 to 400. The defenders lose 90% of their own, which is under 10,000.
  - orders: {gaul: from 2 to 1 20000 attack}
    dice: [3600]
    expect: {owner.1: julii, money.julii.1: 5500, money.julii.4: 14500}
