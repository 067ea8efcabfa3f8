title: The count toward revolt goes with a gift
ruleset: lotw
clauses: [L1.5, L4.4]
map: {borders: {1: [2], 2: [3]}}
factions:
  julii: {provinces: [1, 2], money: {1: 20000}}
  scipii: {provinces: [3]}
steps:
  - orders: {julii: give 2 to Scipii}
    expect: {owner.2: scipii}
  - expect: {owner.2: rebel}
