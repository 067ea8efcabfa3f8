title: The winner of a meeting battle fights on in the province, and the meeting earns no counterattack
ruleset: lotw
clauses: [L3.2, L3.7]
map: {borders: {9: [10, 1], 10: [2]}}
factions:
  julii: {provinces: [1, 9]}
  gaul: {provinces: [2, 10]}
steps:
  - orders: {gaul: from 10 to 9 5000 attack, julii: from 9 to 10 7000}
    results: {10: {winners: [julii]}, 9-10: {winners: [julii], survivors: {julii: 6000}}}
    counterattacks: {julii: counterattack from 9 to 10 1000}
    expect: {battle_count: 2, battle.9-10.attacker: gaul, battle.10.julii: 6000, battle.10.gaul: 8000, owner.10: julii, refused.julii: 1}
