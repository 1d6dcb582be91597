# A game of Pore: one trick a line, its plays in order.
version: 1
table: three
counters: 12
single_deal: false
chain: false
worthless_sets_score: true
last_seat_barks: false
seed: 11
position:  # seats and sides count from 0, clockwise
  hands: [JC 7H 7D, KH KC 5S, 8S 9C QD]
  leader: 2
  stock: AS 6D
  won: [9S, [], []]
  tricks: [3, 2, 0]
  counters: [2, 5, 1]
moves:
  # Deal 1
  - QD JC KC
  - AS 6D 8C
