title: A counterattack takes fresh money up to the survivors, to one province that the attack came from
ruleset: lotw
clauses: [L3.7]
map: {borders: {2: [1, 3, 4, 5], 6: []}}
factions:
  julii: {provinces: [1, 2]}
  gaul: {provinces: [6, 3, 4, 5]}
steps:
  - orders: {julii: from 1 to 2 5000, gaul: "from 3 to 2 2000 attack\nfrom 4 to 2 2000 attack"}
    results: {2: {winners: [julii], survivors: {julii: 8000}}}
    counterattacks:
      julii: |
        counterattack from 2 to 3 8001
        counterattack from 2 to 5 1000
        counterattack from 2 to 3 8000
        counterattack from 2 to 4 1000
      gaul: counterattack from 3 to 2 1000
    counter_results: {3: {winners: [gaul]}}
    expect: {refused.julii: 3, refused.gaul: 1, battle_count: 2, counter.3.julii: 8000, counter.3.gaul: 11000, owner.3: gaul, owner.2: julii}
