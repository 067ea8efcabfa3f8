title: Only after more than two turns may the GM turn an absent player's land rebel
ruleset: lotw
clauses: [L2.6]
map: {borders: {1: [2], 2: [3]}}
factions:
  julii: {provinces: [1], absences: 1}
  gaul: {provinces: [2]}
  egypt: {provinces: [3]}
steps:
  - expect: {owner.1: julii, money.julii.1: 10000}
  - expect: {owner.1: julii}
  - answers: {absent-julii: rebel, absent-gaul: vacant}
    expect: {owner.1: rebel, money.julii: 0, owner.2: gaul, money.gaul: 0, winner: egypt}
