title: Florida's card adds two armies there, and completes APJ with a joker
ruleset: imperator
clauses: [I2.4, I4.2, I4.3]
factions:
  red: {countries: {florida: 1, california: 2}, cards: [{}, {letter: J, country: brazil}]}
  blue: {countries: {mexico: 1, peru: 1}}
steps:
  - orders: {red: attack Mexico from California}
    dice: [4, 2]
    expect: {owner.mexico: red, armies.mexico: 1, armies.california: 1}
  - orders: {red: take reinforcements}
    dice: [8, 41]  # the deck's eighth country, and its last letter
    expect: {armies.florida: 3, cards.red: 3, stock.red: 0}
  - orders: {red: "trade JJJ\ntrade PJA"}
    expect: {refused.red: 1, cards.red: 0, stock.red: 6}
  - orders: {red: "place 6 in Mexico\nend turn", blue: "place 2 in Peru\nend turn"}
    expect: {armies.mexico: 7, armies.peru: 3, round: 2, player: red}
