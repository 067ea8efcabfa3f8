title: Allies who cross one border do not meet, unless one attacks
ruleset: lotw
clauses: [L3.2]
map: {borders: {1: [2]}}
factions:
  julii: {provinces: [1], allows: [gaul]}
  gaul: {provinces: [2], allows: [julii]}
steps:
  - orders: {julii: from 1 to 2 1000, gaul: from 2 to 1 2000}
    expect: {battle_count: 0, money.julii.2: 1000, money.gaul.1: 2000}
  - orders: {julii: from 1 to 2 3000 attack, gaul: from 2 to 1 500}
    results: {1-2: {winners: [gaul]}}
    expect: {battle.1-2.julii: 3000, battle.1-2.gaul: 500}
