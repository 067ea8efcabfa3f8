title: A hit on the only bridge starves a city and its factory, and the station falls silent
ruleset: missile_war
clauses: [W2.5, W2.11, W3.1]
factions:
  west:
    design: |
      Government: Absolute monarchy
      10 ++++++++++..++++++........
      11 ++++++++++..++++++........
      Village: 2,10
      Capital: 2,10
      Road: 3,10-9,10 14,10
      Bridge: 10,10-11,10
      City: 12,10
      Factory: 13,10
      Missile station: 15,10
  east: {starter: republic}
steps:
  - orders: {east: "Fire 10,10"}
    expect: {hungry.west: 1, fires.west: 0, population.west: 7, missiles.west: 0}
  - orders: {west: "Fire 40,20"}
    expect: {refused.west: 1, population.west: 2, standing.west.factory: 0, standing.west.station: 1}
