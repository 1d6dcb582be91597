# A game of Pore: one trick a line, its plays in order.
version: 1
table: four
counters: 4
single_deal: false
chain: true
worthless_sets_score: true
last_seat_barks: true
seed: 2071
moves:
  # Deal 1
  - 6D 6H AH 5D
  - 6S KC KD JC
  - 8H 7C AS QC
  - KS 8S! 7H KH!
  - 8C QD AC 9C
  - 5C+5H+5S 7S+JH+QS 6C+8D+QH 7D+9S+JD
  # Deal 2
  - 9C 6D 7H AH
  - 5D KH 7S AS
  - 9H 5C QS JC
  - KC QH 9S 8C
  - 5H 6H 8H 5S
  - AC 9D AD JD
  - KS JH KD 8D
  - QC 6D 7C 7D
  # Deal 3
  - KD JH 9H 9D
  - QS 5C KH AD
  - KS 5H AC AS
  - AH QH 7S 8S!
  - 6C 5S QD JC
  - 5D KC QC 7H
  - 7D 9C 9S JS
  # Deal 4
  - KD+KH! 6D+9S AD+KC 8C+JC
