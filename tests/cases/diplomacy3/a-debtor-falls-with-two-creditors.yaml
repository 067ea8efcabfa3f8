title: Equal loans are served pro rata, and die with the debtor
ruleset: diplomacy3
clauses: [D3.6, D9.1, D9.3]
map: {borders: {a: [b], b: [c]}}
loans:
  - {lender: red, borrower: blue, principal: 100, rate: 10, made: 1, due: 1}
  - {lender: green, borrower: blue, principal: 200, rate: 10, made: 1, due: 1}
factions:
  red: {provinces: [a], treasury: 0, armies: {1: {hq: a, infantry: {corps: 1, in: [a]}}}}
  blue: {provinces: [b], treasury: 0}
  green: {provinces: [c], treasury: 0}
steps:
  # Blue's 50 are shared 110 to 220: 16.67 and 33.33. Red's upkeep is 4.
  - expect: {debt.blue.red: 93.33, debt.blue.green: 186.67, treasury.red: 62.67, treasury.green: 83.33}
  # The lost capital pays nobody, so there is nothing to collect before the debts go.
  - orders: {red: army 1 attack b from a with hq}
    expect: {debt.blue.red: 0, debt.blue.green: 0, treasury.red: 108.67, treasury.green: 133.33, points.red: 3}
