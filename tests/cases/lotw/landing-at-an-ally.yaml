title: A landing needs the owner's permission as it stands that turn
ruleset: lotw
clauses: [L1.9, L2.3, L2.4]
map: {seas: {west: [1, 2, 3, east], east: [4]}, corridors: [[1, 3]]}
factions:
  carthage: {provinces: [1, 4], money: {1: 14000, 4: 3000, west: 3000}}
  egypt: {provinces: [2, 3]}
steps:
  - orders: {carthage: from 1 to 2 1000}
    expect: {refused.carthage: 1, money.carthage.1: 14000}
  - orders:
      carthage: |
        from 1 to 2 1000
        protest 2
        from west to 4 1000
        from west to east 1000
      egypt: allow Carthage
    expect: {refused.carthage: 0, battle_count: 0, money.carthage.2: 1000, money.carthage.4: 4000, money.carthage.east: 1000}
  - orders:
      carthage: |
        from 1 to 2 500 attack
        from west to 2 1000
        from 1 to 3 2000 attack
      egypt: forbid Carthage
    results: {2: {winners: [egypt]}, 3: {winners: [egypt]}}
    expect: {refused.carthage: 1, money.carthage.west: 1000, battle.3.carthage: 2000, battle.2.carthage: 1000}
