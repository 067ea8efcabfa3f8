title: Two rivals storm one province together, and the stronger keeps it
ruleset: diplomacy3
clauses: [D6.4, D6.6, D6.7, D6.8, D7.5]
map: {borders: {brno: [vienna, dresden, prague], vienna: [dresden]}}
factions:
  austria:
    provinces: [vienna]
    armies: {1: {hq: vienna, infantry: {corps: 4, in: [vienna]}}}
  germany:
    provinces: [dresden]
    armies: {1: {hq: dresden, infantry: {corps: 2, in: [dresden]}}}
  czechia:
    provinces: [prague, brno]
    armies: {1: {hq: brno, infantry: {corps: 4, in: [brno]}}}
steps:
  - orders:
      austria: army 1 attack brno from vienna with hq
      germany: army 1 attack brno from dresden
      czechia: army 1 defend brno against vienna, dresden
    expect:
      battle.brno.attack: 1200
      battle.brno.defence: 1000  # 600 toward Vienna, and only 400 of the 600 toward Dresden
      owner.brno: austria
      failed.germany: 1
      strength.austria.1.infantry: 333.33
      strength.germany.1.infantry: 166.67
      corps.czechia.1.infantry.prague: 4
      strength.czechia.1.infantry: 280
      strength.czechia.1.hq: 1
      morale.germany.land: 102.36  # 2 + 4 x 20/220
