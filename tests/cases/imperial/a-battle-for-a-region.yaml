title: A battle on a small map decides who is paid for the region
ruleset: imperial
clauses: [M2.4, M3.1]
map: {borders: {a: [b]}, regions: {middle: [a, b]}}
factions:
  red: {hand: [[north, 1]]}
  blue: {hand: [[south, 1]]}
  north: {provinces: [a], armies: {a: 2}}
  south: {provinces: [b], armies: {b: 2}}
bonds: [[red, north, 6]]
steps:
  - orders: {red: "play North 1, move from a to b", blue: play South 1}
    dice: [6, 2, 3, 4]
    # North has 5 + 3 - 1, and pays out half.
    expect: {battle.b.attack: 8, battle.b.defence: 7, armies.south.b: 0, region.middle: north, treasury.north: 3.5}
