title: The turn in which a rival's army is beaten is the winner's first of three
ruleset: lotw
clauses: [L3.1, L4.1, L4.5]
map: {borders: {2: [1, 3]}}
rebel: [2]
pacifying: {2: {faction: julii, turns: 2}}
factions:
  julii: {provinces: [1], money: {1: 7000, 2: 3000}}
  gaul: {provinces: [3]}
steps:
  - orders: {gaul: from 3 to 2 6000}
    results: {2: {winners: [gaul], survivors: {gaul: 4000}}}
    expect: {owner.2: rebel, money.julii.1: 10000, money.gaul.3: 9000}
  - expect: {owner.2: rebel}
  - expect: {owner.2: gaul, money.gaul.3: 22000, money.gaul.2: 4000}
