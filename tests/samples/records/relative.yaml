# A game of one of Pore's relatives: one trick a line, its moves in order.
version: 1
game: knuffeln
players: 4
single_deal: false
seed: 0
moves:
  # Deal 1
  - turn 6H, run, trade 10D+8D, KH, QH, QD, JC
  # Deal 2
  - turn 4C, run, pass, 9C, QH, 7D, 7H
  # Deal 3
  - 4S 4C 9S 6S
  - 8S 2C JH 10S
  - turn JD, run, pass, turn QH, look, 9D, JS, 9S
  # Deal 4
  - JC KS QS 6H
  - 10C KH 9H 10D
  - 3D JH 8C AD
  - 2S KC 8D 7D
  - JD 7C 10S 6S
  - turn 3S, look, 2C, 2D, QD
  - turn AH, look, 7H, QC, AS
  # Deal 5
  - trade 10S+QS, turn 10H, run, trade 10C+KC, turn KS, run, trade 10D+JD, pass, turn 9D, look, 6S, AH, 4D
  # Deal 7
  - turn 4H, look, 2D, 9H, 2S
  - turn AC, run, pass, trade 10S+AS, 4D, 2D, 6C, 10C
  # Deal 8
  - 6H JS 9D 3H
  - turn JD, look, KS, QC, KC
  - turn 2S, run
