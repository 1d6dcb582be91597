# Written by python -m tools.mine find best
id: best-play
title: {en: Find the best play, fi: Paras lyönti}
summary: {en: 'You see only your own hand, as at a real table.', fi: 'Näet vain omat korttisi, kuten oikeassa pelissä.'}
puzzles:
- id: best-two-4-14
  kind: best
  table: two
  hand: AC AD 7C
  tricks: [4, 4]
  gone: JS AH QC QH 9S KH 7H 8S KC 5C 8H KD 9H JD 8C QD
  best: 7C
  idea: count
- id: best-three-11-23
  kind: best
  table: three
  hand: 9H JH KH
  tricks: [4, 4, 1]
  trick: QC+QD KS+QS
  gone: 7C 9D 7D 7H JC 7S AD AS 8S 8C 6D 5H 5S JS KD 5C AH KC QH 6S AC JD 9C 6C 6H 5D 8H
  best: 9H+KH! JH+KH!
  idea: spend-trump
- id: best-four-21-18
  kind: best
  table: four
  hand: 8S KC JD
  tricks: [3, 3]
  trick: QH+QS 8C+QC
  gone: 9S AH 6C JC KH 7S 7H 5S 8H JH JS 7C 8D AS QD 9C 9D 7D AD 6H 9H 6D KD 5C
  best: 8S+JD!
  idea: count
- id: best-two-8-1
  kind: best
  table: two
  hand: 8S 9C 5S
  tricks: [0, 0]
  trick: 9D
  gone: ''
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [44, 100, 0, 30]
  idea: spend-trump
- id: best-three-3-8
  kind: best
  table: three
  hand: JC QH AH
  tricks: [0, 3, 0]
  trick: 9D 9H
  gone: 7C 7D 7H JH QS 6S KC 8C 5S
  basis: simulated
  best: QH
  layouts: 2000
  behind: [18, 65, 0]
  idea: spend-trump
- id: best-four-17-15
  kind: best
  table: four
  hand: 9C 8S 6D
  tricks: [1, 3]
  trick: AD 9S 8C
  gone: 9D AC JD JS 5C QS 7H AS JH KC 8D KS AH QC 6S 7C
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [88, 102, 0, 127]
  idea: partner
- id: best-four-19-18
  kind: best
  table: four
  hand: 8S 9C 8H
  tricks: [3, 3]
  trick: AC 9S
  gone: KC 6C AS 9D 9H JC 7D KD 7C JD 7S KS AD KH QD 8C 8D 5C QS 6D QC 7H 5H 5S
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [103, 102, 0, 23]
  idea: count
- id: best-two-21-4
  kind: best
  table: two
  hand: JC 8S 5S
  tricks: [2, 1]
  gone: AS JS 7H KD 8D 8H
  basis: simulated
  best: 5S
  layouts: 2000
  behind: [0, 117, 40, 56]
  idea: spend-trump
- id: best-four-20-22
  kind: best
  table: four
  hand: 9H 8C JD
  tricks: [3, 3]
  trick: KC+KS 5C+KD
  gone: AH QD QH 8S KH JC AC 6S 5S JH 9C 6H AS 9D 5H QS 6C JS 5D 7D 8D 8H 7S QC
  basis: simulated
  best: 9H+JD
  layouts: 2000
  behind: [80, 80, 0]
  idea: partner
- id: best-two-35-7
  kind: best
  table: two
  hand: QD 9C 9S
  tricks: [1, 2]
  trick: QH
  gone: 7C JS 8S QC 6D KD
  basis: simulated
  best: QD
  layouts: 2000
  behind: [27, 27, 0]
  idea: duck
- id: best-three-5-10
  kind: best
  table: three
  hand: JC 8D 9S
  tricks: [1, 0, 3]
  trick: QD
  gone: JH 7S 6C 8S 7D 6D KS 5D 5H 5S QC QS
  basis: simulated
  best: 8D
  layouts: 2000
  behind: [0, 58, 70]
  idea: duck
- id: best-two-39-16
  kind: best
  table: two
  hand: JC QC QS
  tricks: [4, 4]
  gone: 9C AH 7C KC 9H JS 7H JH 5D 5C 5H 6C 6D 8H 6H AS 5S 7S
  best: JC
  idea: sets
- id: best-three-34-20
  kind: best
  table: three
  hand: 6H 8S KC
  tricks: [4, 1, 1]
  trick: QS 6D
  gone: 9S 9H 9D AC 7C JC KS 5H 6S 8D 6C QD AD 8H JH AS 7S QC
  best: 8S!
  idea: spend-trump
- id: best-four-26-19
  kind: best
  table: four
  hand: 9S KH AC
  tricks: [3, 2]
  trick: AD+AH 5H+QH 8H+QD
  gone: 7S 6C 6S 7C AS 5D KS QC 7H 9D 5C 6H 9C 6D QS 8C KD 7D 8D JH
  best: 9S+KH! AC+KH!
  idea: spend-trump
- id: best-four-21-10
  kind: best
  table: four
  hand: 8S 9H 6H
  tricks: [2, 1]
  trick: 9C+9D 7D+AD
  gone: 9S AH 7S 7H 5S 8H JH JS 7C 8D AS QD
  basis: simulated
  best: 8S+9H!
  layouts: 2000
  behind: [94, 73, 96, 0]
  idea: partner
- id: best-two-39-12
  kind: best
  table: two
  hand: JC 5S KC
  tricks: [3, 3]
  gone: 9C AH 7C 9H JS 7H 5D 5C 5H 6C 6D 8H 6H AS
  basis: simulated
  best: 5S
  layouts: 2000
  behind: [0, 80, 54]
  idea: spend-trump
- id: best-four-22-10
  kind: best
  table: four
  hand: 7H 8S 9D
  tricks: [3, 0]
  trick: QS 7S
  gone: AD AS JC 5C 5S 6H QC 6C 8C AH 6S QH
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [74, 72, 0, 55]
  idea: spend-trump
- id: best-two-42-7
  kind: best
  table: two
  hand: QS 9S 8S
  tricks: [1, 2]
  trick: JD
  gone: 9D KH AC AD JS 8D
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [100, 0, 22, 36]
  idea: spend-trump
- id: best-three-11-16
  kind: best
  table: three
  hand: AS AD 9C
  tricks: [2, 0, 4]
  trick: JD
  gone: JC 7S 7C 9D 7D 7H 8C 6D 5H 5S JS KD 5C AH KC QH 6S AC
  basis: simulated
  best: 9C
  layouts: 2000
  behind: [0, 58, 59]
  idea: sets
- id: best-four-23-12
  kind: best
  table: four
  hand: JC 9H QH
  tricks: [1, 3]
  gone: 9S AC KC KH AD 6C 8C 5C KD 8D QC 5H 7S 9D 6H JD
  basis: simulated
  best: QH
  layouts: 2000
  behind: [30, 46, 0]
  idea: spend-trump
- id: best-two-68-12
  kind: best
  table: two
  hand: 7C 9S QS
  tricks: [4, 3]
  gone: AH 8D 8H 8S 9C KH JC KS KD AD 6C 5D QD QH
  best: 9S
  idea: count
- id: best-three-39-24
  kind: best
  table: three
  hand: 7D QD KH
  tricks: [4, 4, 1]
  gone: 9C 7H JC AD 8S 9H 7C KC AC 5C 5H JS 6D AH 6H 5D 5S 6C AS QC 8H 6S QS 7S JD JH 8C
  best: KH!
  idea: count
- id: best-four-52-16
  kind: best
  table: four
  hand: 9C 9H 8S
  tricks: [4, 2]
  gone: 7H 7S AH JC 6H KH 7D JS 6S KD 8D QD 5D AC 6D 5C 5S 8H QH 8C AD JD QC QS
  best: 8S!
  idea: count
- id: best-two-55-11
  kind: best
  table: two
  hand: AC 8S AH
  tricks: [2, 4]
  trick: 5S
  gone: JH 7C 6S 7D 7S 7H QD JS 5H 5C 8C 6C
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [100, 0, 113, 110]
  idea: spend-trump
- id: best-four-29-3
  kind: best
  table: four
  hand: 9S KC 8S
  tricks: [0, 0]
  trick: 9H 6S 6H
  gone: ''
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [101, 0, 67, 92]
  idea: spend-trump
- id: best-two-56-9
  kind: best
  table: two
  hand: QC 9H 9C
  tricks: [1, 2]
  trick: KD
  gone: 7H KH 8S QD AS 5C 5D KS
  basis: simulated
  best: QC
  layouts: 2000
  behind: [24, 22, 0]
  idea: duck
- id: best-three-18-9
  kind: best
  table: three
  hand: JC QH AC
  tricks: [1, 2, 1]
  gone: 8S 7S KC JH QD 6D 7C 7D KS QC 9C 5D
  basis: simulated
  best: QH
  layouts: 2000
  behind: [38, 55, 0]
  idea: spend-trump
- id: best-four-32-11
  kind: best
  table: four
  hand: JC QH 7C
  tricks: [0, 3]
  trick: 9C 5D JD
  gone: 9H 7D 7H KS KD JS 6H 8D 8H AD 5C KC
  basis: simulated
  best: QH
  layouts: 2000
  behind: [30, 48, 0]
  idea: spend-trump
- id: best-four-33-15
  kind: best
  table: four
  hand: KH 9S 7S
  tricks: [1, 2]
  trick: 9H 5C AD
  gone: 9C JD 7C 5S 8H 8C 9D 6S JH 7H KS 6D
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [34, 45, 100, 0]
  idea: spend-trump
- id: best-two-61-8
  kind: best
  table: two
  hand: KH QC QD
  tricks: [2, 3]
  gone: 9C 9H AD 8D 8S QH 5S KD QS 8H
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [76, 0, 62, 48, 62]
  idea: sets
- id: best-two-81-11
  kind: best
  table: two
  hand: 6C 9D KH
  tricks: [4, 4]
  trick: AS
  gone: AD QC QS JD 6S JC 7H 7S 5C 6D KS QH 8H 8S 5S 8D
  best: KH!
  idea: spend-trump
- id: best-three-40-21
  kind: best
  table: three
  hand: 9C KH 9H
  tricks: [4, 2, 3]
  gone: 6C JC AC AS 9D 7C 9S AD AH KD 8H JS 7D 5C 5H 8C QC 7H QS QD QH 8D KC 5D JD KS 5S
  best: KH!
  idea: count
- id: best-four-73-26
  kind: best
  table: four
  hand: KC 6H 8S
  tricks: [4, 2]
  trick: 8D+8H KS+QS
  gone: JC 7C 7S 9D 9S 9C JH KH 7D 6C 5C QD 7H 5S QC 5H KD QH JS 5D JD 6D AH AS
  best: 6H+8S!
  idea: count
- id: best-four-37-4
  kind: best
  table: four
  hand: 5S JC AS
  tricks: [2, 0]
  gone: 9C 9D 6H 6S 5H 7S 5C QS
  basis: simulated
  best: 5S
  layouts: 2000
  behind: [0, 27, 67]
  idea: spend-trump
- id: best-two-63-11
  kind: best
  table: two
  hand: 9C 7H 8S
  tricks: [1, 4]
  trick: JS
  gone: JC 9S 6D 7S KH 8D 8C KS QH 5D
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [193, 100, 0, 26]
  idea: spend-trump
- id: best-three-19-2
  kind: best
  table: three
  hand: JC KD 9D
  tricks: [0, 0, 0]
  trick: 9H 5C
  gone: ''
  basis: simulated
  best: KD
  layouts: 2000
  behind: [26, 52, 0]
  idea: spend-trump
- id: best-four-40-27
  kind: best
  table: four
  hand: 9C KH 6H
  tricks: [3, 3]
  trick: QC AH AS
  gone: KC 7C 9D 9S AC 7S 8C 5C KD 5H QS JS 7H 8H QH 6S 6C KS 5S QD AD JD 5D 6D
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [98, 102, 103, 0]
  idea: spend-trump
- id: best-two-68-10
  kind: best
  table: two
  hand: 7C 9S 8S
  tricks: [3, 3]
  gone: AH 8D 8H 9C KH JC KS KD AD 6C 5D QD
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [29, 100, 0, 94]
  idea: count
- id: best-four-44-6
  kind: best
  table: four
  hand: 7C 9C 6S
  tricks: [1, 0]
  trick: 8C+8D 6H+QS
  gone: AC 5C AD 5S
  basis: simulated
  best: 6S+9C
  layouts: 2000
  behind: [46, 0, 69]
  idea: partner
- id: best-two-82-13
  kind: best
  table: two
  hand: KH 9C 5C
  tricks: [4, 4]
  trick: 8C
  gone: 7S JH JS 7D AS 9H 9S JC 5D 6D 6S 9D QC 8D QD 5H
  best: KH!
  idea: spend-trump
- id: best-three-58-15
  kind: best
  table: three
  hand: 8S 7D JS
  tricks: [4, 0, 3]
  gone: 9C JC 6H AH KH 7C 7H 9H QS QH AS 5S 6S 5D AD 5H 8C 8D 8H 6D KD
  best: 8S!
  idea: count
- id: best-four-79-27
  kind: best
  table: four
  hand: 8S 9C JH
  tricks: [4, 2]
  trick: 9H KD 6H
  gone: AD JC 9S 9D KH KC JD 5S 8D KS AC 5H QC QS AH 5C 7S 6D 7C 7H 5D QD JS 8C
  best: 8S!
  idea: spend-trump
- id: best-two-90-6
  kind: best
  table: two
  hand: KH JC 5H
  tricks: [1, 2]
  gone: 9H 7H 9S 9D 5C AS
  basis: simulated
  best: 5H
  layouts: 2000
  behind: [0, 35, 138, 38]
  idea: spend-trump
- id: best-three-26-20
  kind: best
  table: three
  hand: 8C 8S JC
  tricks: [2, 4, 3]
  trick: AC 9H
  gone: 9S KH 6S AS 9D AD 7D 7H 7C 6H QS 5D 8D KD KS JH QC 5C 6D 7S 6C 9C KC QD QH 5H JS
  basis: simulated
  best: JC
  layouts: 2000
  behind: [88, 187, 88, 0]
  idea: bark
- id: best-four-51-6
  kind: best
  table: four
  hand: 8S KC 9H
  tricks: [1, 0]
  trick: 6C+6H 5H+7S
  gone: KH JH 8D QD
  basis: simulated
  best: 8S+9H!
  layouts: 2000
  behind: [98, 0, 124, 55]
  idea: save-feller
- id: best-two-130-8
  kind: best
  table: two
  hand: 9H KH 6D
  tricks: [2, 2]
  gone: AD 7H 7C JC 8C KD KS 5D
  basis: simulated
  best: 6D
  layouts: 2000
  behind: [0, 38, 136, 36]
  idea: bark
- id: best-four-52-6
  kind: best
  table: four
  hand: AS 5S JC
  tricks: [2, 0]
  trick: 5D AC
  gone: 7H 7S 7D JS 6S KD 8D QD
  basis: simulated
  best: 5S
  layouts: 2000
  behind: [0, 25, 50]
  idea: spend-trump
- id: best-two-133-12
  kind: best
  table: two
  hand: KH 5H 5C
  tricks: [3, 4]
  gone: AH 9C 9H 6D KC KS 7S JH 8H 5D KD QH 5S JD
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [89, 34, 89, 66, 0]
  idea: sets
- id: best-three-31-23
  kind: best
  table: three
  hand: 6C 5C KH
  tricks: [2, 3, 4]
  trick: QC 6S
  gone: 8S 6H 9C 6D AH 9D 9S AC AS AD 5D KD JH 8C KS 7S JS JD 5H 9H 5S 8H QD QH QS 7D KC
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [125, 113, 99, 0]
  idea: spend-trump
- id: best-four-54-23
  kind: best
  table: four
  hand: 8S 8D JC
  tricks: [2, 4]
  trick: JH AS 9H
  gone: AD KH 9S 9C AH 7S 6H 5D KD QD QC 8C 6D 6S 5H 7D 6C JS QH 5C 8H JD AC 7H
  basis: simulated
  best: JC
  layouts: 2000
  behind: [300, 206, 105, 0]
  idea: bark
- id: best-two-122-15
  kind: best
  table: two
  hand: 8H KH AD
  tricks: [4, 4]
  trick: JS
  gone: 8S AC AH 7H 9D 7S 9C 7D KD QD 5C 6D 8C QC JH 5H
  best: KH!
  idea: spend-trump
- id: best-three-63-13
  kind: best
  table: three
  hand: 8S AS 6C
  tricks: [3, 1, 1]
  trick: QC+QD
  gone: JC KH KS 9C 7S 6D 9S JS 8D 5D 8C 5C QS 7H QH
  best: 6C+8S! 8S+AS!
  idea: count
- id: best-four-87-18
  kind: best
  table: four
  hand: 8S KS AD
  tricks: [3, 3]
  trick: JH+JS 8D+KC
  gone: KH 7C 7S AH AS JC 6H QD JD QS 5S QH 6S 5C QC 9D 9S 9C 5D 6C 5H 7D 8C AC
  best: 8S+AD!
  idea: count
- id: best-four-60-15
  kind: best
  table: four
  hand: 7H 7S 8S
  tricks: [0, 4]
  trick: AS AC 8H
  gone: JC 9C 9D 9S KH KD QH 6H JS 7D AH 5C 8C 6C 9H 5D
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [73, 75, 96, 0]
  idea: forest
- id: best-two-151-11
  kind: best
  table: two
  hand: 9H 5H JC
  tricks: [2, 3]
  trick: QS
  gone: JH 7H AD 9S AH 5C 5S 5D 6S KD QC QH
  basis: simulated
  best: 5H
  layouts: 2000
  behind: [0, 64, 102]
  idea: duck
- id: best-four-63-10
  kind: best
  table: four
  hand: 5C 8S 6C
  tricks: [1, 2]
  trick: QC+QD 5D+7D
  gone: JC 9C 9S KS QH 8C QS 7H 8D 6D JS AS
  basis: simulated
  best: 6C+8S!
  layouts: 2000
  behind: [70, 117, 74, 0]
  idea: partner
- id: best-two-159-9
  kind: best
  table: two
  hand: QS 9D JC
  tricks: [2, 3]
  trick: 5D
  gone: 9C AH JH 7S 8S QD QH 5S 8C QC
  basis: simulated
  best: QS
  layouts: 2000
  behind: [36, 66, 0]
  idea: duck
- id: best-three-38-11
  kind: best
  table: three
  hand: JH 8S AH
  tricks: [0, 4, 0]
  trick: 5C 6H
  gone: JC KC KD 7H QC 8C 5D QS 8D QD 5S 8H
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [100, 0, 47, 41]
  idea: forest
- id: best-four-64-18
  kind: best
  table: four
  hand: QS AS 9C
  tricks: [3, 1]
  trick: QD+QH 7H+QC
  gone: 9S 8S AD 9D 6C JH KS 7D 5H 5C 8D KD 8H 6D 5S JD
  basis: simulated
  best: 9C+AS
  layouts: 2000
  behind: [0, 52, 43]
  idea: partner
- id: best-two-126-12
  kind: best
  table: two
  hand: 8S 7C KS
  tricks: [4, 3]
  gone: JD KH AH JS 7S JC 7D QS 6S 5C AC 6H 8D 8H
  best: 8S!
  idea: count
- id: best-three-146-21
  kind: best
  table: three
  hand: 5H 5S 7D
  tricks: [4, 1, 3]
  gone: KH 7C 9S JC KC JS 7S AH 5D KS QD QC JH QS 8H 5C QH JD 7H 8D AC AD 8S 9H
  best: 7D
  idea: count
- id: best-four-88-12
  kind: best
  table: four
  hand: KH AH AD
  tricks: [4, 2]
  gone: 6H JC 7D 7H 9C 9H 6S AC 5C 5H KD QC 5D 5S 7S QH 7C QS 8H AS JH QD 6C 8C
  best: KH!
  idea: count
- id: best-two-161-9
  kind: best
  table: two
  hand: AH AD 9C
  tricks: [0, 4]
  trick: 5C
  gone: 6H JC AS 9H 5D QS KC 6S
  basis: simulated
  best: 9C
  layouts: 2000
  behind: [0, 40, 40]
  idea: forest
- id: best-four-65-13
  kind: best
  table: four
  hand: 9S 5S 9C
  tricks: [0, 4]
  trick: 9D
  gone: 9H JC AC AD 8H QH 8D KS QS AS 5C 5D 6C AH 7C 7D
  basis: simulated
  best: 5S
  layouts: 2000
  behind: [0, 25, 26]
  idea: partner
- id: best-two-175-9
  kind: best
  table: two
  hand: JH JC AH
  tricks: [1, 3]
  trick: 6S
  gone: 9D 6H 7D AS KC 5C 8H 5H
  basis: simulated
  best: AH
  layouts: 2000
  behind: [0, 68, 40]
  idea: sets
- id: best-three-48-23
  kind: best
  table: three
  hand: KD 6S 6C
  tricks: [2, 3, 4]
  trick: 8C 6D
  gone: 7S KC 9D AH 9S 8S 9C QC QH QD 6H 7D 8D AC 9H 5H JS 5C 5S AD AS 5D 7H 7C 8H JD QS
  basis: simulated
  best: KD
  layouts: 2000
  behind: [27, 27, 0]
  idea: duck
- id: best-four-69-26
  kind: best
  table: four
  hand: 9C AC 7H
  tricks: [3, 3]
  trick: 8C+8H 5D+QH
  gone: 9H JC 9S AD AH 7C KD 5C QC JS KS QS 6D 6H QD 9D 7S 6S 7D JH 5S JD 5H 8D
  basis: simulated
  best: 9C+AC
  layouts: 2000
  behind: [184, 184, 0]
  idea: partner
- id: best-two-214-8
  kind: best
  table: two
  hand: 7S KH 7H
  tricks: [3, 4]
  gone: JC JS AD 8S 9D KD KS 5C AH 6D 6S 5D QS 8C
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [167, 100, 167, 100, 0]
  idea: count
- id: best-four-79-22
  kind: best
  table: four
  hand: AS KH 6S
  tricks: [1, 4]
  trick: QD JS
  gone: KC AD JC 9S 9D JD 5S 8D KS AC 5H QC QS AH 5C 7S 6D 7C 7H 5D
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [119, 88, 100, 0]
  idea: count
- id: best-two-130-12
  kind: best
  table: two
  hand: KH 9C 9S
  tricks: [4, 3]
  gone: AD 7H 9H AC 7C JC 6S 8C KD KS 5D 6D QH QS
  best: KH!
  idea: count
- id: best-three-209-15
  kind: best
  table: three
  hand: 9D JC 9H
  tricks: [4, 2, 0]
  gone: AS JD JS 7H 9S 7C AD AC 5D 5C 5H 6S 6H KD 8D KS 8H QC
  best: JC
  idea: sets
- id: best-four-104-18
  kind: best
  table: four
  hand: AD JC 6H
  tricks: [4, 0]
  trick: JH QD
  gone: 8S AC 9C 9S QS 5C KS 5H 9D QC 8H 5D 7S KD 7H 7D
  best: JC
  idea: partner
- id: best-two-244-11
  kind: best
  table: two
  hand: JS JC AS
  tricks: [2, 4]
  trick: JD
  gone: 7S 9H AC 7C 7H 9D JH KC AH 5C 6D 5S
  basis: simulated
  best: AS
  layouts: 2000
  behind: [0, 131, 92]
  idea: sets
- id: best-three-49-14
  kind: best
  table: three
  hand: AC 9S 8S
  tricks: [0, 4, 2]
  trick: JH JS
  gone: 6C 9H 7C 9C 9D JC 5D 5H 7H 8D QD QS 5S 6D 7D 6H 5C 7S
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [99, 0, 64, 73]
  idea: forest
- id: best-four-85-8
  kind: best
  table: four
  hand: KC KS 7S
  tricks: [4, 0]
  gone: 9C JC JH KH 8C 8D 8H AS 6C AD 5D 5S 7D QH 5H 6D
  basis: simulated
  best: 7S
  layouts: 2000
  behind: [0, 55, 71, 45]
  idea: sets
- id: best-four-108-6
  kind: best
  table: four
  hand: 6S KH KC
  tricks: [2, 0]
  trick: 6C+6D 7H+7S
  gone: 9S JD QC QD 5S 8H 5D 5H
  basis: simulated
  best: 6S+KH!
  layouts: 2000
  behind: [43, 77, 0, 155]
  idea: save-feller
- id: best-two-248-5
  kind: best
  table: two
  hand: JS 8S 5H
  tricks: [0, 3]
  trick: 6S
  gone: AD AH 7D 5C 7H 8H
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [93, 100, 0, 41]
  idea: forest
- id: best-four-120-9
  kind: best
  table: four
  hand: 9S AS 8S
  tricks: [0, 3]
  trick: 6H
  gone: AD JC KH 8C 8H 5C 6D 5D 5H 6S KD 8D
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [102, 0, 24, 42]
  idea: forest
- id: best-two-194-12
  kind: best
  table: two
  hand: 6D 6C JC
  tricks: [4, 3]
  gone: 8S 9C 9D 9H AC JS AS 7H JH 5D QC QS 5H JD
  best: JC
  idea: sets
- id: best-three-218-26
  kind: best
  table: three
  hand: 9H KH QS
  tricks: [4, 2, 3]
  trick: QD AH
  gone: KC JD 7C 7S 9S 8S 6C AS 7D 7H 5S 5H 6S 9D 8D 8H 6H 5C KS 8C JS 6D AD JH QC 5D AC
  best: KH!
  idea: spend-trump
- id: best-four-144-14
  kind: best
  table: four
  hand: 9H JC 7D
  tricks: [3, 0]
  trick: 8H+8S! 9C+QS
  gone: 9S 7S 7C 7H 6H JS 8D 5D QC KC JH QH
  best: 9H+JC
  idea: partner
- id: best-two-250-5
  kind: best
  table: two
  hand: 6H JD 6C
  tricks: [0, 2]
  trick: 6D
  gone: 9S JH AD 8D
  basis: simulated
  best: JD
  layouts: 2000
  behind: [29, 26, 0]
  idea: sets
- id: best-three-52-22
  kind: best
  table: three
  hand: QC 9S 9D
  tricks: [3, 3, 3]
  trick: AH
  gone: JC 7C KH 8D 8H AS 9H AD 7H 7D KC 6S 7S QD 5D AC 5S KD 5C 6D QH 6C 6H JD JS 8C QS
  basis: simulated
  best: QC
  layouts: 2000
  behind: [22, 25, 0]
  idea: duck
- id: best-four-121-9
  kind: best
  table: four
  hand: 7C KH QD
  tricks: [0, 2]
  trick: 6C
  gone: AD JC 5S 6S 5H JD 8H 8C
  basis: simulated
  best: QD
  layouts: 2000
  behind: [23, 126, 27, 0]
  idea: bark
- id: best-two-254-12
  kind: best
  table: two
  hand: QS 9H QD
  tricks: [4, 2]
  gone: 9S JD 9D 6S KC 8S 5S 7D 8C 7H KS 5D
  basis: simulated
  best: 9H
  layouts: 2000
  behind: [0, 24, 18, 24]
  idea: sets
- id: best-four-126-21
  kind: best
  table: four
  hand: 8S 9S 9C
  tricks: [3, 3]
  trick: JH
  gone: JC JD 7C 7S 9H 7H 6H 5C QS KC KH 7D AC 8D 8H 6S 5D QC AH 6C JS AS 8C KS
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [100, 0, 36, 32]
  idea: count
- id: best-two-255-5
  kind: best
  table: two
  hand: KD AC 8S
  tricks: [0, 3]
  trick: 6D
  gone: 9H 7H 7S JD 5S 8C
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [100, 0, 45, 93]
  idea: forest
- id: best-three-68-16
  kind: best
  table: three
  hand: 9S 6D QC
  tricks: [0, 4, 3]
  trick: 5C
  gone: AH JC 7C 8S 9C 7H 7S KH KS KD QH 8D QD 8H JS 6C 5H 5S AD 5D QS
  basis: simulated
  best: 9S
  layouts: 2000
  behind: [50, 0, 50]
  idea: forest
- id: best-four-211-16
  kind: best
  table: four
  hand: 8D 8C KH
  tricks: [1, 4]
  gone: 8S 7C 9S JC AC JH 5S 5C 6C AS 6S QD QS 6H JS 5D 6D AH 7S 7D
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [108, 38, 109, 100, 0]
  idea: count
- id: best-two-195-9
  kind: best
  table: two
  hand: 9C JD KH
  tricks: [3, 3]
  trick: 5C+5S
  gone: AC 7H 7S 7C 9H AS QH 8H 6D 6H KC KD
  best: 9C+KH! JD+KH!
  idea: spend-trump
- id: best-three-327-25
  kind: best
  table: three
  hand: JH KS JC
  tricks: [4, 0, 4]
  trick: KC
  gone: 7H 8S KH 9D 7C AH 9C 9S 5C 5D 7D 8C 6H 6S QH 6D QS 6C JD 8D AC JS 9H KD
  best: JC
  idea: spend-trump
- id: best-four-147-19
  kind: best
  table: four
  hand: AS KH 9H
  tricks: [4, 1]
  trick: 5S 9C 6H
  gone: AH 8H 8S 9S 7S KD 6C KS KC 6S QS 7C AD 6D QC QD QH 7H 5C 8C
  best: KH!
  idea: partner
- id: best-two-284-14
  kind: best
  table: two
  hand: 6C 7D KH
  tricks: [3, 4]
  gone: AS 8S JD 9H JC JS AD 5C AC KS 5H 8D 9D 5S
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [155, 84, 100, 0]
  idea: count
- id: best-four-265-12
  kind: best
  table: four
  hand: 9D 9C KH
  tricks: [3, 1]
  gone: AC AH 9H JC QD 6S JD AD 8H KS JH JS 7D KC 6D 6H
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [48, 88, 37, 100, 0]
  idea: count
- id: best-two-294-9
  kind: best
  table: two
  hand: 9C QC 9S
  tricks: [2, 2]
  trick: 8C
  gone: JH 7D 7C 9D QS 6C 5C 5S
  basis: simulated
  best: QC
  layouts: 2000
  behind: [24, 24, 0]
  idea: duck
- id: best-three-75-24
  kind: best
  table: three
  hand: 7S 5D KH
  tricks: [3, 2, 4]
  gone: AC JC 9S 9H 9C 6S 7H 8C 8S 5H JD AD QD KS QC JS 6D 6H 5C KD 5S 7D JH 8H QH 6C AH
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [73, 58, 100, 0]
  idea: count
- id: best-four-267-20
  kind: best
  table: four
  hand: 9C 9H KH
  tricks: [2, 4]
  gone: JC 8S JH AC AH 7C 9S KD 6H 8C 6S QD QH QS 5C 6D 7D 7S 5S KS 5D 6C AD 9D
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [66, 50, 47, 100, 0]
  idea: count
- id: best-four-278-22
  kind: best
  table: four
  hand: KH 9D JD
  tricks: [3, 2]
  trick: 8S! QH
  gone: 7C 9C 7H KC JC 6D 5H QS JS AH 6H 7S AS 6C 9H 9S 8D 7D 8C 5S
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [56, 89, 100, 0]
  idea: count
- id: best-two-244-15
  kind: best
  table: two
  hand: 6S 9S 8S
  tricks: [4, 4]
  trick: AS
  gone: AC 7C 7H 9D 7S 9H JS JC JH KC AH 5C 6D 5S JD QD
  best: 8S!
  idea: spend-trump
- id: best-three-379-17
  kind: best
  table: three
  hand: 6S KH 6C
  tricks: [4, 3, 1]
  trick: KC KD
  gone: 7C 7D 8C 8S 9H AS 7S 9C 8H 9D 5S QS 5C 6H 5D JD 9S AD AC AH 8D QC 5H QH
  best: KH!
  idea: spend-trump
- id: best-four-155-14
  kind: best
  table: four
  hand: JC JS AH
  tricks: [4, 0]
  trick: AC 5S
  gone: 9H 8D 8S AS 6S 8C 5H JD JH QC 5D 6D 8H QD 5C AD
  best: JC
  idea: partner
- id: best-two-325-6
  kind: best
  table: two
  hand: JC JS 5D
  tricks: [1, 3]
  gone: AD 7S 6D 6H 5C 5H 7D QH
  basis: simulated
  best: 5D
  layouts: 2000
  behind: [0, 70, 48, 34]
  idea: sets
- id: best-four-294-11
  kind: best
  table: four
  hand: AC 8S AD
  tricks: [0, 3]
  trick: 6C 9H QH
  gone: 7C 7D KH 9D QS 5C KS 5S 8C 5H QC JH
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [101, 0, 73, 69]
  idea: forest
- id: best-two-326-12
  kind: best
  table: two
  hand: 6D 8S 7C
  tricks: [3, 3]
  gone: JC KC 7D 9H 9S AS AC 9D 8H QC 7S 8D
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [38, 33, 73, 0]
  idea: lead-sevens
- id: best-three-90-10
  kind: best
  table: three
  hand: 9D JC 5S
  tricks: [1, 0, 2]
  trick: 5D
  gone: 7H 9S 7D 5C AS QS 9H AD 5H
  basis: simulated
  best: 5S
  layouts: 2000
  behind: [0, 65, 92]
  idea: duck
- id: best-four-296-21
  kind: best
  table: four
  hand: 9S 8S 6C
  tricks: [1, 4]
  trick: AC
  gone: AH AS 7H 9H JC 6D 5H QC AD QS JD JS 5C 6H 5D 8D 6S 9D KH QD
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [115, 96, 0, 28]
  idea: count
- id: best-two-337-5
  kind: best
  table: two
  hand: KH QS AS
  tricks: [1, 1]
  trick: KD
  gone: 6C KC 6H 7H
  basis: simulated
  best: QS
  layouts: 2000
  behind: [50, 140, 40, 0]
  idea: duck
- id: best-four-301-21
  kind: best
  table: four
  hand: 9H AC AS
  tricks: [1, 4]
  trick: JS
  gone: 8S 7D 7H JC 9S KD 5D KS 6D 8C 5S 5H QD 7S 9C 8D 8H JD QH QC
  basis: simulated
  best: 9H
  layouts: 2000
  behind: [0, 56, 57]
  idea: sets
- id: best-two-345-14
  kind: best
  table: two
  hand: QC 7C QH
  tricks: [4, 4]
  gone: KH 6D 7H 7S 6H 9H AH AS KC AD 6S 5S QS 8C 5D KD
  best: 7C
  idea: count
- id: best-three-448-9
  kind: best
  table: three
  hand: 6S 6C JC
  tricks: [4, 0, 1]
  gone: 9D AS 8D 8S KH AH AC JD JS 5C QD JH QH 6D QS
  best: JC
  idea: sets
- id: best-four-160-14
  kind: best
  table: four
  hand: JC JH 6C
  tricks: [4, 0]
  trick: AH 6S
  gone: 7D 8S 9C 9D 5S 8C KS QD AD 5H 5D 6D 9H KC AC JD
  best: JC
  idea: partner
- id: best-two-392-8
  kind: best
  table: two
  hand: QH 9C KC
  tricks: [2, 3]
  gone: 6S 9D 6C AC JH 5H 5D 8C QC QD
  basis: simulated
  best: QH
  layouts: 2000
  behind: [23, 42, 0]
  idea: duck
- id: best-three-109-14
  kind: best
  table: three
  hand: AS 7H KH
  tricks: [0, 4, 1]
  trick: 6C 5H
  gone: JD JH 9H 9C KC QC QS 5C 8D 7C 5D 9D QD 5S KD
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [164, 68, 99, 0]
  idea: forest
- id: best-four-317-11
  kind: best
  table: four
  hand: AS 8S 8D
  tricks: [0, 3]
  trick: JH 9H KS
  gone: KC 9D 9S 7H 5C 5H JD QC 5D 8H 6S QD
  basis: simulated
  best: 8S!
  layouts: 2000
  behind: [76, 102, 0, 83]
  idea: forest
- id: best-two-434-4
  kind: best
  table: two
  hand: 7C KH 6D
  tricks: [4, 0]
  gone: AD AH 9C 9S 6C 6H 5S 8D
  basis: simulated
  best: KH!
  layouts: 2000
  behind: [102, 59, 75, 0]
  idea: lead-sevens
- id: best-four-329-17
  kind: best
  table: four
  hand: JS 7D 9C
  tricks: [0, 4]
  trick: 5H
  gone: JC KH AS 7H 6D 8C 8D 9D 8S KD JH AH 5S 6C 5D QH
  basis: simulated
  best: 9C
  layouts: 2000
  behind: [26, 0, 35]
  idea: forest
