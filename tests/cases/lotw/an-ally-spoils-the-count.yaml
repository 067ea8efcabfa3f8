title: An ally's army restarts pacifying; a beaten enemy does not
ruleset: lotw
clauses: [L4.5]
map: {borders: {2: [1, 3, 4]}}
rebel: [2]
pacifying: {2: {faction: julii, turns: 2}}
factions:
  julii: {provinces: [1], allows: [scipii], money: {1: 7000, 2: 3000}}
  scipii: {provinces: [3], allows: [julii]}
  gaul: {provinces: [4]}
steps:
  - orders: {scipii: from 3 to 2 500}
    expect: {battle_count: 0, owner.2: rebel, money.julii: 10000}
  - orders: {scipii: from 2 to 3 500}
  - orders: {gaul: from 4 to 2 1000 attack}
    results: {2: {winners: [julii]}}
    expect: {owner.2: rebel}
  - expect: {owner.2: julii}
