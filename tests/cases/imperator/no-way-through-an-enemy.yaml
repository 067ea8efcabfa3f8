title: Armies move only through their owner's countries
ruleset: imperator
clauses: [I3.1]
map: {borders: {a: [b], b: [c], c: [d], d: [e]}}
factions:
  red: {countries: {a: 9, b: 1, c: 1, e: 1}}
  blue: {countries: {d: 1}}
steps:
  - orders: {red: "move 1 from a to e\nmove 6 from a to c\nmove 1 from a to b"}
    expect: {refused.red: 2, armies.a: 3, armies.c: 7, armies.e: 1, stage: movement}
