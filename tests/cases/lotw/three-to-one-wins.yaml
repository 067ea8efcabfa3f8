title: From 3 to 1 the stronger side wins on any roll, and walls count
ruleset: lotw
edition: 2
clauses: [L3.6]
house_rules: {victory_share: 0}
map: {borders: {1: [2], 3: [4], 5: []}}
factions:
  julii: {provinces: [1, 3, 5], money: {1: 4000, 3: 4000, 5: 22000}}
  gaul: {provinces: [2, 4], money: {2: 12000, 4: 12000}}
steps:
  # Behind walls 4,000 is 6,000, so in 1 it is only 2 to 1.
  - orders: {gaul: "from 2 to 1 12000 attack\nfrom 4 to 3 12000 attack"}
    dice: [1, 1]
    expect: {owner.1: julii, owner.3: gaul}
