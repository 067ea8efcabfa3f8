title: One gift a turn; the giver's money is a guest for one turn only
ruleset: lotw
clauses: [L1.4, L1.5, L3.1]
map: {borders: {1: [2], 2: [3], 3: [4], 4: [5]}}
factions:
  julii: {provinces: [1, 2, 3]}
  scipii: {provinces: [4]}
  spain: {provinces: [5], played: false}
steps:
  - orders:
      julii: |
        give 3 to Spain
        give 4 to Scipii
        give 3 to Scipii
        give 2 to Scipii
    # The Julii have 30,000 and are due 20,000; the Scipii get the new allowance in their capital.
    expect: {refused.julii: 3, owner.3: scipii, owner.2: julii, money.julii.3: 10000, money.julii.1: 5000, money.scipii.4: 20000}
  - orders: {scipii: from 4 to 3 3000}
    expect: {battle_count: 0, owner.3: scipii}
  - results: {3: {winners: [julii]}}
    expect: {battle_count: 1, owner.3: julii}
