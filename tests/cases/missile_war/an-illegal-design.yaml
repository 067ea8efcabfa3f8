title: A design that breaks a rule gives way to its government's starter, and no design to a republic
ruleset: missile_war
clauses: [W1.1, W5.1]
turn: 0
steps:
  - orders: {west: "Government: Technocracy\nCapital: 5,5"}
    expect: {refused.west: 2, government.west: technocracy, government.east: republic, missiles.east: 4}
