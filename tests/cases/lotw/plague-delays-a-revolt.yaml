title: A turn of plague does not count toward revolt
ruleset: lotw
clauses: [L2.7, L4.4]
map: {borders: {1: [2], 2: [3]}}
unrest: [2]
factions:
  julii: {provinces: [1, 2], money: {1: 20000}}
  gaul: {provinces: [3]}
steps:
  - orders: {julii: plague}
    expect: {owner.2: julii, money.julii.2: 10000}
