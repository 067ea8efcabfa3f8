title: One denarius short revolts, the minimum does not, a guest's money does not count, and a refill resets
ruleset: lotw
clauses: [L1.2, L4.4]
map: {borders: {1: [2, 3, 4, 5, 6]}}
unrest: [2, 3, 4, 5]
factions:
  germania: {provinces: [1, 2, 3, 4, 5], allows: [julii], money: {1: 52001, 2: 3999, 3: 4000}}
  julii: {provinces: [6], money: {6: 3000, 4: 7000}}
steps:
  - orders: {germania: from 1 to 5 4000}
    expect: {owner.2: rebel, owner.3: germania, owner.4: rebel, owner.5: germania, money.germania.2: 3999, money.germania: 36000}
  - expect: {owner.5: germania}
