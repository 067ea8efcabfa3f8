title: Less than the minimum garrison does not set out to attack
ruleset: lotw
edition: 2
clauses: [L2.2]
map: {borders: {1: [2]}}
factions:
  gaul: {provinces: [2]}
  julii: {provinces: [1]}
steps:
  - orders: {julii: from 1 to 2 1}
    expect: {battle_count: 0, after_moves.julii.1: 10000, refused.julii: 0}
  - orders: {julii: from 1 to 2 2999 attack, gaul: from 2 to 1 3999 attack}
    expect: {battle_count: 0, refused.julii: 1, refused.gaul: 1}
  - orders: {julii: from 1 to 2 3000 attack}
    expect: {battle_count: 1, battle.2.julii: 3000}
