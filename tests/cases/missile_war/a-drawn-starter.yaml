title: In edition 2, a salvo at the capital of edition 1's starter does not end the war
ruleset: missile_war
edition: 2
clauses: [W5.1]
factions:
  west: {starter: stratocracy}
  east: {starter: republic}
steps:
  - orders: {west: "Fire 53,20 53,20 53,20 53,20 over the edge"}
    expect: {launched.west: 4}
  - expect: {standing.east.bunker: 1, government.east: republic, winner: 0}
