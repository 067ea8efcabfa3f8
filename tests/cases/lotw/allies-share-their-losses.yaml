title: Allied winners lose half of 7,900, rounded down to 3,500, in proportion
ruleset: lotw
clauses: [L3.6]
map: {borders: {3: [1, 2, 4]}}
factions:
  julii: {provinces: [1], allows: [scipii]}
  scipii: {provinces: [2], allows: [julii]}
  gaul: {provinces: [4, 3], money: {3: 7900, 4: 18100}}
steps:
  - orders: {julii: from 1 to 3 2000 attack, scipii: from 2 to 3 5000 attack}
    dice: [10000]
    expect: {owner.3: scipii, money.julii.3: 1000, money.scipii.3: 2500}
