title: After the last turn only people with a church are counted
ruleset: missile_war
clauses: [W3.2, W4.4, W5.4]
turn: 20
factions:
  west:
    design: |
      Government: Theocratic monarchy
      10 aaaaaaaa..................
      11 aaaaaaaa..................
      Capital: 0,10-2,10
      Port: 0,11-5,11
      Church: 3,10
  east:
    design: |
      Government: Republic
      10 aaaaaaaa..................
      Capital: 35,10
      Port: 34,10 36,10
steps:
  - expect: {population.west: 33, score.west: 10, score.east: 11, winner: east}
