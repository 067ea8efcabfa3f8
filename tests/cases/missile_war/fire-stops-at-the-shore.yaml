title: Fire spreads a ring a turn along an island, and spares the next one
ruleset: missile_war
clauses: [W5.3]
factions:
  west:
    design: |
      Government: Absolute monarchy
      10 ++++.++++++...............
      Village: 5,10
      Capital: 5,10
      Port: 2,10
      Missile station: 1,10
  east: {starter: republic}
steps:
  - orders: {east: "Fire 0,10"}
    expect: {burnt.west: 1, fires.west: 1}
  - expect: {burnt.west: 2, standing.west.station: 1, standing.west.port: 1}
  - expect: {burnt.west: 3, standing.west.port: 0}
  - expect: {burnt.west: 4, fires.west: 0, standing.west.village: 1}
