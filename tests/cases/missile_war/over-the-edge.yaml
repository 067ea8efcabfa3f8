title: A missile from behind avoids the air defence, and one ring of fire takes the capital
ruleset: missile_war
clauses: [W5.2, W5.3, W5.4]
factions:
  west: {starter: republic}  # the capital is 5,19 to 7,20; air defence stands at 10,18, 5,24 and 7,24
  east: {starter: republic}
steps:
  - orders: {east: "Fire 6,20\nFire 6,20 over the edge"}
    expect: {launched.east: 2, shot_down.east: 1, burnt.west: 1, standing.west.city: 7}
  - expect: {burnt.west: 9, standing.west.city: 2, winner: east}
