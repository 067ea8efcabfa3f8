title: Two counterattacks set out together, and each leaves its own province behind
ruleset: lotw
clauses: [L3.4, L3.7, L4.1, L4.2, L4.4]
map: {borders: {1: [2, 4], 2: [3], 3: [4]}}
factions:
  julii: {provinces: [1, 2]}
  scipii: {provinces: [3, 4]}
steps:
  - orders:
      julii: from 1 to 4 7000 attack
      scipii: from 3 to 2 10000 attack
    results:
      4: {winners: [scipii], survivors: {scipii: 6000}}
      2: {winners: [julii], survivors: {julii: 4000}}
    counterattacks:
      julii: counterattack from 2 to 3 4000
      scipii: counterattack from 4 to 1 5000
    counter_results:
      1: {winners: [julii], survivors: {julii: 1000}}
    expect:
      battle_count: 3  # 3 is empty
      counter.1.julii: 3000
      counter.1.scipii: 5000
      owner.3: julii
      walls.3: 0
      capital.scipii: 4
      money.scipii.4: 10000
      # 30,000 less the 5,000 left and 10,000 for the new province is 7,500 for each old one.
      money.julii.1: 18500
      money.julii.2: 7500
      money.julii.3: 4000
