title: Tribute and upkeep come before a loan, and what stays owed bears no interest
ruleset: diplomacy3
clauses: [D3.6, D3.8, D9.2, D10]
map: {borders: {a: [v], v: [w], w: [b]}}
loans: [{lender: bank, borrower: blue, principal: 100, rate: 10, made: 1, due: 1}]
factions:
  red: {provinces: [a]}
  bank: {provinces: [b]}
  blue:
    provinces: [v, w]
    suzerain: red
    treasury: 0
    armies: {1: {hq: v, infantry: {corps: 10, in: [v]}}}
steps:
  - orders: {blue: buy 10 ammo}
    # 60 income, less 30 tribute and 13 upkeep, leaves 17 of the 110 due.
    expect: {refused.blue: 1, treasury.blue: 0, debt.blue.bank: 93, treasury.red: 180, treasury.bank: 167}
  - orders: {red: pay 3 to blue}
    expect: {treasury.blue: 0, debt.blue.bank: 73, morale.blue.land: 100}
