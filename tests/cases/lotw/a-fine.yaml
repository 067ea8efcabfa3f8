title: A wrong figure leaves the moves standing, and is fined only if the GM says so, for one turn
ruleset: lotw
clauses: [L2.5, L4.1]
map: {borders: {1: [2], 2: [3]}}
factions:
  gaul: {provinces: [1, 2]}
  julii: {provinces: [3]}
steps:
  - orders: {gaul: "from 1 to 2 1000\n2 - 15000"}
    expect: {misstated.gaul: 1, refused.gaul: 0, money.gaul: 26000, money.gaul.2: 14000}
  - orders: {gaul: 1 - 13000}
    answers: {fine-gaul: yes}
    # A tenth of 26,000 is 2,600, or 2,500: 1,000 from each province and 500 more from the capital.
    expect: {misstated.gaul: 1, money.gaul: 23500, money.gaul.1: 10500, money.gaul.2: 13000}
  - expect: {money.gaul: 26000}
