title: Each faction starts with its allowance in five provinces, and walls round its capital
ruleset: lotw
clauses: [L1.1, L1.2, L1.3]
map: lotw
played: [julii, gaul, germania]
steps:
  - expect:
      money.julii: 50000
      money.julii.5: 10000
      money.gaul: 65000
      money.germania: 60000
      money.senate: 0
      walls.8: 1
      walls.5: 0
      owner.2: senate
      owner.98: rebel
