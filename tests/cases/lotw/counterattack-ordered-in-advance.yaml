title: Of the counterattacks in a sheet, the first that fits is used
ruleset: lotw
clauses: [L3.7]
map: {borders: {2: [1, 3, 4], 5: []}}
factions:
  julii: {provinces: [1, 2]}
  gaul: {provinces: [5, 3, 4]}
steps:
  - orders:
      julii: "counterattack from 2 to 3 4000\ncounterattack from 2 to 4 5000"
      gaul: from 4 to 2 13000 attack
    results: {2: {winners: [julii]}}
    expect: {owner.3: gaul, owner.4: julii, money.julii.4: 5000, refused.julii: 0}
