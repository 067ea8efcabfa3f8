title: A convoy is turned back, until its fleets clear the way
ruleset: diplomacy3
clauses: [D5.7, D8.2, D8.3, D8.4]
map:
  borders: {tunis: [sfax]}
  seas: {strait: [palermo, tunis]}
factions:
  italy:
    provinces: [palermo]
    armies: {1: {hq: palermo, infantry: {corps: 4, in: [palermo]}}}
    navies: {1: {hq: palermo, fleets: [palermo, palermo]}}
  france:
    provinces: [sfax, tunis]
    navies: {1: {hq: tunis, fleets: [tunis]}}
steps:
  - orders:
      italy: army 1 land tunis from palermo with hq
      france: navy 1 attack strait
    expect:
      interception.strait.italy: 40
      interception.strait.france: 125
      strength.italy.1.infantry: 387.5
      fleet.france.1-1.strength: 96
      owner.tunis: france
  - orders:
      italy: |
        fleet 1-1 attack strait
        fleet 1-2 bombard tunis
        army 1 land tunis from palermo with hq
      france: navy 1 attack strait
    expect:
      sea_battle.strait.italy: 225  # the bombarding fleet fights at plain strength
      failed.france: 1
      owner.tunis: italy
      hq.italy.1: tunis
