title: Allies take an empty province without a battle; the richer has it, or on a tie the earlier sheet
ruleset: lotw
clauses: [L3.1, L3.4]
map: {borders: {1: [3, 4, 5], 2: [3, 4, 5], 6: []}}
factions:
  julii: {provinces: [1], allows: [scipii]}
  scipii: {provinces: [2], allows: [julii]}
  gaul: {provinces: [6, 3, 4, 5], money: {6: 52000}}
steps:
  - orders:
      scipii: "from 2 to 3 1000 attack\nfrom 2 to 4 2000 attack\nfrom 2 to 5 1000 attack"
      julii: "from 1 to 3 2000 attack\nfrom 1 to 4 2000 attack\nfrom 1 to 5 2000 attack"
    results: {5: {captor: scipii}}
    expect: {battle_count: 0, owner.3: julii, owner.4: scipii, owner.5: scipii}
