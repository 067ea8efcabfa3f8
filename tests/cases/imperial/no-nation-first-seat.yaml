title: In edition 2, an investor whose first bond wins no nation moves first
ruleset: imperial
edition: 2
clauses: [M1.3]
turn: 0
factions:
  red: {hand: [[france, 6]]}
  blue: {hand: [[france, 5]]}
steps:
  - orders: {red: lay France 6, blue: lay France 5}
    expect: {controller.france: red, round: 1, player: blue}
