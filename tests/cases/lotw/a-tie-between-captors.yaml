title: Of two winners with equal money, the earlier sheet takes the province
ruleset: lotw
clauses: [L1.4, L1.7, L3.4, L4.2, L4.3]
map: {borders: {2: [1, 3, 4]}}
factions:
  julii: {provinces: [1], allows: [scipii]}
  scipii: {provinces: [3], allows: [julii]}
  gaul: {provinces: [2, 4]}
steps:
  - orders:
      scipii: from 3 to 2 5000 attack
      julii: from 1 to 2 7000 attack
    results: {2: {winners: [julii, scipii], survivors: {julii: 2250, scipii: 2250}}}
    expect:
      owner.2: scipii
      walls.2: 0
      capital.gaul: 4
      money.gaul: 13000
      money.scipii.3: 17750  # 5,000, a share of 2,500, the odd 250, and 10,000 for the new province
      money.julii.1: 7750
      money.julii.2: 2250
