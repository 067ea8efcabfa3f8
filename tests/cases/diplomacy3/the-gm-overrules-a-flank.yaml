title: The GM rules that the defenders turn in time
ruleset: diplomacy3
clauses: [D4.1, D5.3, D6.5]
map: {borders: {lyon: [turin, geneva, paris], paris: [lille]}}
factions:
  france:
    provinces: [paris, lyon, lille]
    armies: {1: {hq: paris, infantry: {corps: 10, in: [lyon, paris, lille]}}}
  italy:
    provinces: [turin, geneva]
    armies: {1: {hq: geneva, infantry: {corps: 4, in: [geneva]}}}
steps:
  - orders:
      france: army 1 defend lyon against turin
      italy: army 1 attack lyon from geneva
    answers: {flank-lyon-geneva: covered}
    expect:
      battle.lyon.defence: 1000  # a third of ten corps, x 3
      owner.lyon: france
      strength.france.1.infantry: 920
      corps.france.1.infantry.lyon: 3.33
