title: A province captured in its second turn of unrest starts a new count
ruleset: lotw
clauses: [L4.4]
map: {borders: {1: [2], 2: [3]}}
unrest: [2]
factions:
  julii: {provinces: [1, 2], money: {1: 20000}}
  gaul: {provinces: [3]}
steps:
  - orders: {gaul: from 3 to 2 500 attack}
    expect: {owner.2: gaul}
  - expect: {owner.2: gaul}
  - expect: {owner.2: rebel}
