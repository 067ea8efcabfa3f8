title: Three nations take each other's only provinces without a battle, and none is defeated
ruleset: diplomacy3
clauses: [D3.2, D3.8, D6.3, D6.6, D7.5, D9.1, D9.3]
map: {borders: {a: [b, c], b: [c]}}
factions:
  red: {provinces: [a], treasury: 0, armies: {1: {hq: a, infantry: {corps: 1, in: [a]}}}}
  blue: {provinces: [b], armies: {1: {hq: b, infantry: {corps: 5, in: [b]}}}}
  green: {provinces: [c], armies: {1: {hq: c, infantry: {corps: 9, in: [c]}}}}
steps:
  - orders:
      red: army 1 attack b from a with hq
      blue: army 1 attack c from b with hq
      green: army 1 attack a from c with hq
    expect:
      owner.b: red
      owner.c: blue
      owner.a: green
      ammo.red: 10000
      income.red: 0
      treasury.red: -4
      morale.red.land: 95
      points.red: 2
  - expect: {income.red: 10, treasury.red: 2, morale.red.land: 96}
