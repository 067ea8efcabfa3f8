title: Enemies share a sea region in peace
ruleset: lotw
clauses: [L2.3]
map: {seas: {west: [1, 2]}}
factions:
  carthage: {provinces: [1]}
  egypt: {provinces: [2]}
steps:
  - orders: {carthage: from 1 to west 5000, egypt: from 2 to west 4000}
    expect: {battle_count: 0, money.carthage.west: 5000, money.egypt.west: 4000}
