title: A loan that is spent on an army falls overdue, and is collected as money comes in
ruleset: diplomacy3
clauses: [D3.4, D3.6, D3.8]
map: {borders: {belgrade: [vienna]}}
factions:
  austria: {provinces: [vienna], treasury: 200}
  serbia: {provinces: [belgrade], treasury: 0}
steps:
  - orders:
      austria: lend 200 to serbia at 5% for 2 turns
      serbia: |
        borrow 200 from austria at 5% for 2 turns
        build 20 infantry in belgrade
        buy 10 ammo
    expect: {refused.serbia: 1, treasury.serbia: 40, treasury.austria: 60, overdue.serbia.austria: 0}
  - expect: {treasury.serbia: 0, overdue.serbia.austria: 140, morale.serbia.land: 100}  # 210 is due, 70 paid
  - expect: {treasury.serbia: 0, overdue.serbia.austria: 110, treasury.austria: 260}
