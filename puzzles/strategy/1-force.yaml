# Written by python -m tools.mine find force
id: force-the-deal
title: {en: Force the deal, fi: Varma voitto}
summary: {en: All cards are face up. Win whatever they play., fi: 'Kortit ovat näkyvissä. Voita, pelasi vastustaja miten tahansa.'}
puzzles:
- id: force-two-100-12
  kind: force
  hands: [KC 6C KS, AD 9H 5S]
  tricks: [4, 3]
  stock: 6S 9S
  within: 2
  answer: 6C
  idea: sets
- id: force-three-22-18
  kind: force
  hands: [9H 7C KC, 7D JH QD, QH 5D 8D]
  tricks: [3, 1, 4]
  stock: 5H KH KD
  within: 2
  answer: 9H
  idea: lead-sevens
- id: force-four-7-18
  kind: force
  hands: [7H 7C 8H, QD JH AH, KC 6S, 6C 9H]
  tricks: [3, 2]
  trick: 7S 6D
  stock: 9C AC AS JC
  within: 2
  answer: 7C
  idea: partner
- id: force-two-115-16
  kind: force
  hands: [7C QH 9S, 6D QC AS]
  tricks: [3, 4]
  stock: JD JC
  within: 2
  answer: 9S
  idea: lead-sevens
- id: force-four-19-8
  kind: force
  hands: [9S 8C 8D, AS 7H 6C, 5C JS QS, KC 6D QC]
  tricks: [3, 0]
  stock: 8S 9C 5H 6H 6S JH 5S AH
  within: 2
  answer: 9S
  idea: sets
- id: force-two-133-12
  kind: force
  hands: [KH 5H 5C, QD 6C 9D]
  tricks: [3, 4]
  stock: 7H QC
  within: 2
  answer: KH KH!
  idea: sets
- id: force-four-22-10
  kind: force
  hands: [7H 8S 9D, 9S 6D 7C, AC 9C, 9H JD]
  tricks: [3, 0]
  trick: QS 7S
  stock: 8H 7D KS 5D
  within: 2
  answer: 8S 8S!
  idea: spend-trump
- id: force-three-50-21
  kind: force
  hands: [KC 7D 9C, 6H 6S 7H, 9H JH AH]
  tricks: [3, 3, 2]
  stock: 7S QD 8C
  within: 2
  answer: 9C
  idea: lead-sevens
- id: force-two-151-11
  kind: force
  hands: [9H 5H JC, 6C KH]
  tricks: [2, 3]
  trick: QS
  stock: 9D AS
  within: 2
  answer: JC
  idea: spend-trump
- id: force-four-24-12
  kind: force
  hands: [9H QD QH, 6H AS 7H, JC 6C 5C, 9D 6S 6D]
  tricks: [2, 1]
  stock: AD 5S JD 9C JH AC 8D 8S
  within: 2
  answer: 9H
  idea: sets
- id: force-two-162-2
  kind: force
  hands: [KH JH 9C, 6H AC JS]
  tricks: [2, 0]
  stock: KS 8C
  within: 2
  answer: 9C
  idea: spend-trump
- id: force-four-79-14
  kind: force
  hands: [8S 9D 7C, AS 7H 6D, 6C 8C, QD KC]
  tricks: [3, 0]
  trick: 5C 7S
  stock: 9C KH 5D 8H
  within: 2
  answer: 8S 8S!
  idea: spend-trump
- id: force-two-179-12
  kind: force
  hands: [6C 7D QD, QS 6D 5C]
  tricks: [3, 3]
  stock: 9C KH
  within: 2
  answer: 6C
  idea: lead-sevens
- id: force-four-85-6
  kind: force
  hands: [9C JC KC, 9H 5H 6D, 7C, 8S]
  tricks: [2, 0]
  trick: 5D+5S 7D+QH
  stock: KS 7S AC JS QS QD 7H 6S
  within: 2
  answer: 9C+JC
  idea: save-feller
- id: force-three-63-9
  kind: force
  hands: [7H 8S AS, QH AC AD, 7S QC QD]
  tricks: [3, 1, 0]
  stock: 7D 6C 9H
  within: 2
  answer: 8S 8S!
  idea: lead-sevens
- id: force-two-202-4
  kind: force
  hands: [QH 8S 7S, 5H JD 7C]
  tricks: [2, 1]
  stock: 7D QS
  within: 2
  answer: 8S 8S!
  idea: lead-sevens
- id: force-four-95-16
  kind: force
  hands: [7C 5C 5D, QC AD 6H, QH 8S AS, 6C JS KH]
  tricks: [2, 2]
  stock: AC 9D JD JH QD 6D KD 7H
  within: 2
  answer: 7C
  idea: sets
- id: force-two-208-14
  kind: force
  hands: [AC JC 6D, 8H KC AH]
  tricks: [3, 3]
  stock: QD KH
  within: 2
  answer: AC
  idea: spend-trump
- id: force-four-102-19
  kind: force
  hands: [7C 8S 7H, QH 6C, AC 5D, QD KC]
  tricks: [2, 3]
  trick: AD AH KS
  stock: 6S 8D 9H JS
  within: 2
  answer: 8S 8S!
  idea: partner
- id: force-two-212-6
  kind: force
  hands: [JH 8D KH, KS 6D 7C]
  tricks: [3, 0]
  stock: 9H 9C
  within: 2
  answer: JH
  idea: spend-trump
- id: force-three-86-12
  kind: force
  hands: [7S QH JC, KC AH AS, 7C KS 5H]
  tricks: [3, 3, 0]
  stock: 9H 5C QS
  within: 2
  answer: JC
  idea: lead-sevens
- id: force-four-103-16
  kind: force
  hands: [7S AH 9D, 7H 7D 6S, 5S 6D 5D, 6H 8C AC]
  tricks: [2, 3]
  stock: 7C 9C KD AD
  within: 2
  answer: 9D
  idea: lead-sevens
- id: force-two-236-8
  kind: force
  hands: [JS 5D KH, JC QD KD]
  tricks: [4, 1]
  stock: 8S 6S
  within: 2
  answer: JS
  idea: spend-trump
- id: force-four-137-14
  kind: force
  hands: [7H 5C 8S, 9D 5H 5S, AD 5D, 9H AH]
  tricks: [3, 1]
  trick: JD KC
  stock: JH 9C 6H KH
  within: 2
  answer: 8S 8S!
  idea: partner
- id: force-two-237-10
  kind: force
  hands: [AC KH 6S, 6H 8D JH]
  tricks: [3, 3]
  stock: 5S 9H
  within: 2
  answer: AC
  idea: spend-trump
- id: force-four-142-10
  kind: force
  hands: [7D AD JC, 7C 9H AC, 6H, 9D]
  tricks: [2, 0]
  trick: QD+QS 5H+QC
  stock: KC 9C 7H 6C 5C 8C 6D JH
  within: 2
  answer: AD+JC
  idea: partner
- id: force-two-293-4
  kind: force
  hands: [9C 6H 6S, 9S 7H 9D]
  tricks: [2, 0]
  stock: 6D 5H AS KC
  within: 2
  answer: 9C
  idea: sets
- id: force-three-99-21
  kind: force
  hands: [7S AC JD, KC 6D 5S, AH QC 5D]
  tricks: [2, 3, 3]
  stock: 7H KD 8H
  within: 2
  answer: AC
  idea: lead-sevens
- id: force-four-150-18
  kind: force
  hands: [JD 9C 8S, QH JS QD, JH 5C, AD KD]
  tricks: [2, 2]
  trick: AS KS
  stock: 9D 6H QS 8D
  within: 2
  answer: 8S 8S!
  idea: partner
- id: force-two-326-8
  kind: force
  hands: [JH QS 7S, KC 7D 6D]
  tricks: [3, 1]
  stock: 8S 8D
  within: 2
  answer: JH
  idea: lead-sevens
- id: force-four-182-17
  kind: force
  hands: [6C JH KH, 7C 9S 7D, 8H 9H 9D, 6H QS]
  tricks: [3, 2]
  trick: 5S
  stock: 8S 7H 6S JD
  within: 2
  answer: KH KH!
  idea: spend-trump
- id: force-two-331-10
  kind: force
  hands: [7C 9H 6S, KC 6C 8C]
  tricks: [3, 4]
  stock: 7H JD
  within: 2
  answer: 9H
  idea: lead-sevens
- id: force-two-373-2
  kind: force
  hands: [KC AH KH, 5D 6S 7H]
  tricks: [2, 0]
  stock: 5S JD QH JC
  within: 2
  answer: AH
  idea: sets
- id: force-three-122-10
  kind: force
  hands: [AC JH KH, 9D 7D JS, 8H 5D]
  tricks: [2, 0, 2]
  trick: QC
  stock: AD 5S JC
  within: 2
  answer: KH KH!
  idea: spend-trump
- id: force-four-211-8
  kind: force
  hands: [QD QS 7D, 6H JS 8D, KS JC 9S, 5D 6D KD]
  tricks: [2, 0]
  stock: 8H AH 7S AD 5H JD 8S 8C
  within: 2
  answer: 7D
  idea: sets
- id: force-two-447-4
  kind: force
  hands: [JD JH 7S, 7D AC AH]
  tricks: [3, 0]
  stock: JS QS QD 8C
  within: 2
  answer: 7S
  idea: sets
- id: force-four-213-23
  kind: force
  hands: [JC 9H QH, JS 5C, 6C AS, QS 8D]
  tricks: [2, 3]
  trick: AC 5D AD
  stock: 9D 7S 5S KS
  within: 2
  answer: JC
  idea: spend-trump
- id: force-two-458-8
  kind: force
  hands: [6C 9H 9C, KD 6S 7S]
  tricks: [2, 2]
  stock: QC KC AD QS
  within: 2
  answer: 6C
  idea: sets
- id: force-four-237-18
  kind: force
  hands: [8S KS QH, 7C 8C 9S, QS KC, 7D QD]
  tricks: [3, 2]
  trick: JD 6C
  stock: 7H KD 5H 8H
  within: 2
  answer: 8S 8S!
  idea: partner
- id: force-three-244-12
  kind: force
  hands: [5H 8S 9C, QD 6C KD, AS 6H QC]
  tricks: [2, 4, 0]
  stock: 8C 7D QH
  within: 2
  answer: 9C
  idea: spend-trump
- id: force-two-602-11
  kind: force
  hands: [KC QC JD, 6D]
  tricks: [4, 2]
  trick: QD+QS
  stock: 7D KS 5S JC
  within: 2
  answer: JD+QC
  idea: save-feller
- id: force-four-242-16
  kind: force
  hands: [7S 5H 9C, AS 6D 5C, KC QS 8D, 7D 7H JD]
  tricks: [2, 2]
  stock: 7C 8S JC JH
  within: 2
  answer: 9C
  idea: lead-sevens
- id: force-two-1166-12
  kind: force
  hands: [6D QS KC, QC 8C 5H]
  tricks: [3, 3]
  stock: 7D JC
  within: 2
  answer: 6D
  idea: save-feller
- id: force-four-261-12
  kind: force
  hands: [7C QH JC, 7H QS AS, 8H 5H 8C, KC 6H AH]
  tricks: [3, 1]
  stock: KH QC KD 6D
  within: 2
  answer: JC
  idea: lead-sevens
- id: force-two-1-6
  kind: force
  hands: [7S QC 6C, KC 7H 8H]
  tricks: [3, 1]
  stock: 7D JH AS 8C JC KD
  within: 3
  answer: 6C
  idea: lead-sevens
- id: force-four-268-10
  kind: force
  hands: [7H JD 9C, AS 9D 7S, 7D, 6S]
  tricks: [2, 0]
  trick: 5D+5H QC+QH
  stock: QS 7C JH KD 6H 6C JC AD
  within: 2
  answer: 9C+JD
  idea: partner
- id: force-three-269-17
  kind: force
  hands: [8H JC 8S, KC 5C, AS KD]
  tricks: [2, 3, 1]
  trick: JH AH
  stock: QD QH 5D
  within: 2
  answer: JC
  idea: sets
- id: force-two-6-6
  kind: force
  hands: [KH AC 6H, QH 5S 5D]
  tricks: [2, 1]
  stock: 8D 6S KC KS
  within: 3
  answer: 6H
  idea: spend-trump
- id: force-four-302-16
  kind: force
  hands: [8D 7D 9C, QS AC 5C, 7S JH 8C, QH JS QD]
  tricks: [2, 2]
  stock: 7H 8S AS KS
  within: 2
  answer: 9C
  idea: lead-sevens
- id: force-two-23-4
  kind: force
  hands: [8D JC AD, KD 8H JD]
  tricks: [2, 0]
  stock: 7S KH KC 6H
  within: 3
  answer: AD
  idea: spend-trump
- id: force-four-303-18
  kind: force
  hands: [KC 9S QC, 8C 5C 7H, AH 8H, AC 9C]
  tricks: [3, 2]
  trick: 7D JS
  stock: 8S 6C 6H KD
  within: 2
  answer: KC
  idea: partner
- id: force-two-43-2
  kind: force
  hands: [QS AS JS, AD QH 5C]
  tricks: [2, 0]
  stock: 5H QD JH KS 5D 8C
  within: 3
  answer: QS
  idea: duck
- id: force-three-288-3
  kind: force
  hands: [JS 9C JD, KC AS QC, AC 7S 7C]
  tricks: [2, 0, 0]
  stock: QS 6D QD KD 6C 8S
  within: 2
  answer: 9C
  idea: sets
- id: force-four-317-13
  kind: force
  hands: [KD 6D KH, 9C JS 5S, 7D QS 8C, AS AD]
  tricks: [3, 1]
  trick: 8D
  stock: 7C AC JC QH
  within: 2
  answer: KH KH!
  idea: spend-trump
- id: force-two-50-4
  kind: force
  hands: [JC AS 5S, 9D JS QH]
  tricks: [3, 0]
  stock: 6C AC KD 6D
  within: 3
  answer: AS
  idea: spend-trump
- id: force-four-334-10
  kind: force
  hands: [AC 7D 7C, AH JS 5C, KD 8D, 8H KS]
  tricks: [2, 0]
  trick: JD 5D
  stock: 7S 5H 9C 9S
  within: 2
  answer: AC
  idea: partner
- id: force-two-51-4
  kind: force
  hands: [6C QS 7D, AH KC QD]
  tricks: [3, 0]
  stock: 6H 5H 9H 5D
  within: 3
  answer: QS
  idea: lead-sevens
- id: force-four-339-14
  kind: force
  hands: [6C 8S 9H, 8D 6D JS, KH 9D, QS 9C]
  tricks: [2, 1]
  trick: 5C 6H
  stock: 9S QC 5S AC
  within: 2
  answer: 8S 8S!
  idea: spend-trump
- id: force-two-53-6
  kind: force
  hands: [5D QS 5H, 7S QC KS]
  tricks: [2, 0]
  stock: JS 6H 8S JC AC QH
  within: 3
  answer: QS
  idea: sets
- id: force-three-42-12
  kind: force
  hands: [7S QC AH, QS 7H 5D, 8H QH KS]
  tricks: [2, 3, 1]
  stock: 6H JC 6S 7C QD 6D
  within: 3
  answer: AH
  idea: lead-sevens
- id: force-four-341-10
  kind: force
  hands: [JS 9S JC, QH 7C JH, QS 8D, QD KC]
  tricks: [2, 0]
  trick: 5H KD
  stock: AD KH JD 9D
  within: 2
  answer: 9S
  idea: sets
- id: force-two-61-6
  kind: force
  hands: [JC 6S 8H, KH QC 9H]
  tricks: [3, 1]
  stock: QD 6D 5H 8C 7S 9D
  within: 3
  answer: 6S
  idea: spend-trump
- id: force-four-346-16
  kind: force
  hands: [7H AH AC, 6S AD 5C, JS 6H AS, 9C KD 9H]
  tricks: [3, 1]
  stock: 7S 9S 5D KS JH 7C QC KC
  within: 2
  answer: 7H
  idea: sets
- id: force-two-75-7
  kind: force
  hands: [9H KD 9C, KS 5C]
  tricks: [2, 2]
  trick: 6C
  stock: QC JS 5S 6D
  within: 3
  answer: KD
  idea: duck
- id: force-two-81-6
  kind: force
  hands: [6C 8H 8S, 7S 6S JC]
  tricks: [4, 0]
  stock: AS 7H 5S 8D 5D 8C 9D KH
  within: 3
  answer: 6C
  idea: sets
- id: force-three-48-12
  kind: force
  hands: [JH AD AS, 7H KD 5D, 9S 9D AH]
  tricks: [4, 1, 0]
  stock: 7C JC 8H 6D KC 6S JD KS QS
  within: 3
  answer: AS
  idea: sets
- id: force-four-353-18
  kind: force
  hands: [9D 9C 8S, 8H KS QD, 6C JS, JC AD]
  tricks: [2, 2]
  trick: AH QS
  stock: 8D JH QH 6H
  within: 2
  answer: 8S 8S!
  idea: spend-trump
- id: force-two-84-8
  kind: force
  hands: [AS JD 7H, 5C AD 5S]
  tricks: [2, 3]
  stock: 9S 8H 5D 8S
  within: 3
  answer: AS
  idea: lead-sevens
- id: force-four-369-10
  kind: force
  hands: [7S 9D 8S, AC AS 6D, 8H, 6H]
  tricks: [2, 0]
  trick: 5C+5H 9C+KS
  stock: 5D JD 7H 8C AD 9H QC KD
  within: 2
  answer: 8S+9D 8S+9D!
  idea: partner
- id: force-two-96-5
  kind: force
  hands: [QS AD 9D, QH 8D]
  tricks: [2, 1]
  trick: 5D
  stock: KS JC 9H 8S
  within: 3
  answer: QS
  idea: duck
- id: force-four-371-14
  kind: force
  hands: [KH 9C 6S, 8S 9S AD, 6C QS, 9H AC]
  tricks: [3, 0]
  trick: 5D JS
  stock: JC 7D KS QC
  within: 2
  answer: KH KH!
  idea: spend-trump
- id: force-three-51-15
  kind: force
  hands: [8S 9D AC, AH 9H JS, 6H AD AS]
  tricks: [2, 1, 2]
  stock: 8H QH 9C KD 5S 6D
  within: 3
  answer: AC
  idea: spend-trump
- id: force-two-116-2
  kind: force
  hands: [JC KD AH, 9C JH KC]
  tricks: [2, 0]
  stock: 5H 5C AD QH
  within: 3
  answer: KD
  idea: spend-trump
- id: force-four-378-20
  kind: force
  hands: [KH QH JC, KC 5S 8C, 9C 9H 7C, QS AC 8D]
  tricks: [2, 3]
  stock: 7H KS 5C AD
  within: 2
  answer: QH
  idea: spend-trump
- id: force-two-119-4
  kind: force
  hands: [8C KC 9D, 9C 7S JH]
  tricks: [4, 0]
  stock: KS 8D AD 6H JD 8H
  within: 3
  answer: 8C
  idea: duck
- id: force-four-418-14
  kind: force
  hands: [9S AH AC, QS 7S 6S, QD 8H, AS KD]
  tricks: [2, 2]
  trick: KC JS
  stock: 5D AD 7C 5H
  within: 2
  answer: 9S
  idea: sets
- id: force-two-121-7
  kind: force
  hands: [8H KD 7C, 8C AD]
  tricks: [2, 1]
  trick: 7S
  stock: 9S KH 8S QH
  within: 3
  answer: KD
  idea: lead-sevens
- id: force-four-431-16
  kind: force
  hands: [JH JC 7H, 8D 8S AC, 8C 9C 5D, 6H 5S 9H]
  tricks: [2, 2]
  stock: QH 6D KH 7D KS 9S KC AS
  within: 2
  answer: 7H
  idea: sets
- id: force-three-83-15
  kind: force
  hands: [JH KH 9H, QC KS 6D, 7S 7D KD]
  tricks: [2, 3, 0]
  stock: 6C AH QS 9S 8C JC
  within: 3
  answer: JH
  idea: spend-trump
- id: force-two-136-7
  kind: force
  hands: [KS JH 9S, 9D 8S]
  tricks: [3, 1]
  trick: QS
  stock: AD JC AS 7H
  within: 3
  answer: KS
  idea: duck
- id: force-four-454-4
  kind: force
  hands: [5C 5S 7D, KH AD AH, 7S KC 7C, 8S 9C 9D]
  tricks: [2, 0]
  stock: QD 5D AC JC 8H 6D KD 8D
  within: 2
  answer: 7D
  idea: sets
- id: force-two-174-11
  kind: force
  hands: [KS AS 6C, 8C QH]
  tricks: [3, 3]
  trick: 6S
  stock: 8D AC 8H KD
  within: 3
  answer: KS
  idea: duck
- id: force-four-472-8
  kind: force
  hands: [AD KH 7C, 8H QD AS, 7S 6C 8D, QH KC KS]
  tricks: [2, 0]
  stock: 7H JD 9C 9H
  within: 2
  answer: KH KH!
  idea: lead-sevens
- id: force-two-183-6
  kind: force
  hands: [6H 7H QD, KC 5H 7D]
  tricks: [2, 1]
  stock: 9C 9D JC 8S
  within: 3
  answer: 6H
  idea: lead-sevens
- id: force-three-104-13
  kind: force
  hands: [JC 9C KD, 7S 7H 7D, 6C 5D]
  tricks: [2, 0, 3]
  trick: AH
  stock: 6D 6S 6H JD AS JS 9H KC 8C
  within: 3
  answer: KD
  idea: duck
- id: force-four-548-20
  kind: force
  hands: [AD KH 7H, 8C 9S 7C, JC 5H KC, 9D 8D 6S]
  tricks: [2, 3]
  stock: AS 9C 8S 6C
  within: 2
  answer: KH KH!
  idea: lead-sevens
- id: force-two-198-8
  kind: force
  hands: [6D 7S 5S, QD 5H 9C]
  tricks: [3, 2]
  stock: 8C JH JD 5D
  within: 3
  answer: 6D
  idea: lead-sevens
- id: force-four-574-16
  kind: force
  hands: [QD 7C KH, JS KC AH, AC JC 9D, 5C QC JD]
  tricks: [2, 2]
  stock: QH 9S 5S 7D
  within: 2
  answer: KH KH!
  idea: lead-sevens
- id: force-two-206-7
  kind: force
  hands: [5C AD 9D, QC 6S]
  tricks: [2, 1]
  trick: AS
  stock: 6D AH JC 9S AC 6C
  within: 3
  answer: 5C
  idea: duck
- id: force-four-662-16
  kind: force
  hands: [8H AS 8C, 7C AH 9S, 9C 7S AD, KC JD 8D]
  tricks: [3, 1]
  stock: 9D 7D KS 6S QD JS JH KH
  within: 2
  answer: AS
  idea: sets
- id: force-two-221-11
  kind: force
  hands: [KC QD AD, 7S QC]
  tricks: [3, 1]
  trick: 5S
  stock: JD 8S 8C 7D
  within: 3
  answer: QD
  idea: duck
- id: force-three-112-12
  kind: force
  hands: [JH JS 8C, QS 7D KC, KD QH AH]
  tricks: [2, 0, 2]
  stock: 5H JD 8D 9C 9H 6C 6S 5C QD
  within: 3
  answer: 8C
  idea: sets
- id: force-four-664-10
  kind: force
  hands: [KC 9D QD, AH 5S 6D, QS, 6C]
  tricks: [2, 0]
  trick: 8D+8S! 8C+AS
  stock: 9C 7H JD 7S JS AC 7D JC
  within: 2
  answer: 9D+QD
  idea: save-feller
- id: force-two-244-9
  kind: force
  hands: [JS JC 5S, QD JD]
  tricks: [2, 3]
  trick: 9D
  stock: 6S AS 6H 9S
  within: 3
  answer: 5S
  idea: spend-trump
- id: force-four-720-12
  kind: force
  hands: [8H JC 7C, QS 5D 6D, QC AD 6C, 7S 7H KD]
  tricks: [2, 1]
  stock: 7D KH 9C AC
  within: 2
  answer: JC
  idea: lead-sevens
- id: force-two-246-4
  kind: force
  hands: [5H KC 7H, JS 6H 8H]
  tricks: [2, 0]
  stock: KD KH KS 8D QD 7S
  within: 3
  answer: 5H
  idea: lead-sevens
- id: force-two-261-15
  kind: force
  hands: [JS JH 6H, 5H KC]
  tricks: [3, 3]
  trick: 6C
  stock: QH 9C 7H QS
  within: 3
  answer: 6H
  idea: duck
- id: force-three-143-20
  kind: force
  hands: [QS 9C KS, KC JD, 7S 6D]
  tricks: [2, 3, 1]
  trick: QH QD
  stock: AC 7D KH AS 7H 9D
  within: 3
  answer: QS
  idea: duck
- id: force-four-760-14
  kind: force
  hands: [KS JC KH, 9S 9C 6S, 5C 8H, QS 7D]
  tricks: [2, 1]
  trick: 9H 8S!
  stock: KD 8C 7C AD
  within: 2
  answer: JC
  idea: sets
- id: force-two-264-5
  kind: force
  hands: [9S 8C JC, 5H QS]
  tricks: [2, 1]
  trick: 6H
  stock: QD 9C QH KH 8S AS
  within: 3
  answer: 8C
  idea: duck
- id: force-four-772-20
  kind: force
  hands: [QH 7H 9D, 8S 6S QC, 9H 5H 7S, KC 6H QS]
  tricks: [4, 1]
  stock: 6C 5S JD AC
  within: 2
  answer: QH
  idea: lead-sevens
- id: force-two-285-6
  kind: force
  hands: [6H KS KH, 8D KD 9H]
  tricks: [2, 1]
  stock: 5C AD 8S 5H QC 8H
  within: 3
  answer: 6H
  idea: sets
- id: force-four-871-8
  kind: force
  hands: [5D 5C 7C, 9D AS 6D, 8D KC 5S, 7S QH JH]
  tricks: [3, 0]
  stock: 7D 8C 6H QD 8S KD QC 7H
  within: 2
  answer: 7C
  idea: sets
- id: force-three-154-23
  kind: force
  hands: [JH 7S KH, QD 8S, QH QS]
  tricks: [2, 2, 3]
  trick: AH QC
  stock: 9H 7C JC 9D AS KD
  within: 3
  answer: 7S
  idea: spend-trump
- id: force-two-288-4
  kind: force
  hands: [5D 7H 9C, KC JD AS]
  tricks: [2, 1]
  stock: QC 7S 7C QS
  within: 3
  answer: 5D
  idea: lead-sevens
- id: force-four-50-6
  kind: force
  hands: [JC 5C QC, AS QS AD, JS AC, KD 6D]
  tricks: [2, 0]
  trick: 6C 9D
  stock: JD 5H KS KH 9H JH KC 7D
  within: 3
  answer: QC
  idea: spend-trump
- id: force-two-357-4
  kind: force
  hands: [AD 7C AS, 8S 8C 9D]
  tricks: [3, 0]
  stock: QS 6D QD KS 6C 5D
  within: 3
  answer: 7C
  idea: sets
- id: force-four-55-10
  kind: force
  hands: [7H JC AS, 8S 6D 9C, QD KH, QH 9H]
  tricks: [2, 1]
  trick: AH JH
  stock: 9S 8D QS QC AD KS 9D 5D JD KD 6H 8H
  within: 3
  answer: JC
  idea: partner
- id: force-two-368-9
  kind: force
  hands: [9C 9S 8C, KC 6D]
  tricks: [2, 2]
  trick: QC
  stock: QS 6C 5D 6H
  within: 3
  answer: 8C
  idea: duck
- id: force-four-68-18
  kind: force
  hands: [KH 9S 6D, 8H 5S QC, QH KC, QS 8C]
  tricks: [2, 2]
  trick: JS AH
  stock: AC 9D 6S AS JD 6H JH 7D
  within: 3
  answer: 6D
  idea: duck
- id: force-three-160-12
  kind: force
  hands: [KH QS QC, 9D 6S JH, AC 6C 7S]
  tricks: [2, 2, 2]
  stock: 9S JS 8D QH 7C 8H KD 7H AS
  within: 3
  answer: KH KH!
  idea: sets
- id: force-two-470-8
  kind: force
  hands: [QD QH KH, 6S 8C AH]
  tricks: [3, 3]
  stock: 6H KD 5D 9H
  within: 3
  answer: KH KH!
  idea: sets
- id: force-four-109-16
  kind: force
  hands: [QH KH 7S, JD 5D 8S, QC 6H AC, KC QD 8H]
  tricks: [2, 2]
  stock: 9S 6S JC 7D AD JS AH KS
  within: 3
  answer: KH KH!
  idea: lead-sevens
- id: force-two-498-4
  kind: force
  hands: [KD 8D KS, KC 7D 5S]
  tricks: [2, 0]
  stock: 6H 7C 9H JD 6D QS
  within: 3
  answer: 8D
  idea: sets
- id: force-four-132-14
  kind: force
  hands: [7C 6S 9C, 9H JH KS, QD 6H, 9D AC]
  tricks: [2, 2]
  trick: 8D AH
  stock: 8C 7D JS JC 6D 5H KH QH
  within: 3
  answer: 7C
  idea: duck
- id: force-two-1702-6
  kind: force
  hands: [8H KC 6D, 7H AC KH]
  tricks: [4, 0]
  stock: JH AD 5H 5S
  within: 3
  answer: 6D
  idea: save-feller
- id: force-three-164-9
  kind: force
  hands: [KH 9H JH, JD KC KS, 9D 8H 9C]
  tricks: [2, 1, 1]
  stock: QD 8S 7S JC 7H AH
  within: 3
  answer: 9H
  idea: spend-trump
- id: force-four-167-13
  kind: force
  hands: [QC AC JS, KH 6S QS, 9D JH QH, 8D 6C]
  tricks: [2, 1]
  trick: AH
  stock: QD 7H 7C 8H 9H KD 6H 5D KC 5S 8S 9C
  within: 3
  answer: QC
  idea: partner
- id: force-two-41-8
  kind: force
  hands: [QH AC 7S, 7C KC 6D]
  tricks: [3, 1]
  stock: 7H 8D 6H 6C QC 9H QS AD
  within: 4
  answer: AC
  idea: lead-sevens
- id: force-four-180-11
  kind: force
  hands: [8S 8C 7C, KS 5C, 9H KD, AS 9S]
  tricks: [2, 2]
  trick: 6C 7D QS
  stock: 6H 6S QC 7H KC AD 8H 9D
  within: 3
  answer: 8C
  idea: spend-trump
- id: force-two-63-8
  kind: force
  hands: [QS JS KH, 9C 7H 5D]
  tricks: [3, 1]
  stock: 5C 8S AS AC AD QC QD 7D
  within: 4
  answer: JS
  idea: spend-trump
- id: force-four-232-12
  kind: force
  hands: [6D 7S 9D, JD 6C 5D, KH AC KS, AH 8S 5C]
  tricks: [2, 1]
  stock: 5S 6S QH 8H KD AD 9C JC QC AS QS JS
  within: 3
  answer: 6D
  idea: lead-sevens
- id: force-two-78-8
  kind: force
  hands: [AC 5C KH, QD KS 8D]
  tricks: [2, 3]
  stock: JD 9H 6C JS QS 9S
  within: 4
  answer: AC
  idea: spend-trump
- id: force-three-178-20
  kind: force
  hands: [6H QS 9H, KC AS, 7D 7S]
  tricks: [3, 3, 0]
  trick: 9D AD
  stock: 8D KS 6S 5S AH 5H
  within: 3
  answer: QS
  idea: duck
- id: force-four-290-9
  kind: force
  hands: [8S 6C AH, AD KS QD, 6D JS 7S, 5D AS]
  tricks: [2, 1]
  trick: 9D
  stock: 9S JD QC KH AC 6H JC KC
  within: 3
  answer: 6C
  idea: partner
- id: force-two-118-9
  kind: force
  hands: [5H 9D JC, QD JH]
  tricks: [2, 2]
  trick: 5C
  stock: QH AS QS KC 7S AD 9S 6S
  within: 4
  answer: 5H
  idea: duck
- id: force-four-307-13
  kind: force
  hands: [AS 7S 7C, 7D 8C JS, 6C QC QD, 6H 8H]
  tricks: [2, 1]
  trick: 7H
  stock: KC 9C 5C AC KS 8D JH QH
  within: 3
  answer: AS
  idea: partner
- id: force-two-123-10
  kind: force
  hands: [5C 6C AS, 9D JH 8H]
  tricks: [4, 1]
  stock: 8D 5H 6D KC 6S QC AD 8C
  within: 4
  answer: 5C
  idea: duck
- id: force-two-125-8
  kind: force
  hands: [QH 9S QS, QD AC 9D]
  tricks: [2, 2]
  stock: 9C AH JS 5S AS 7H 8D 5D
  within: 4
  answer: 9S
  idea: sets
- id: force-three-267-11
  kind: force
  hands: [9C 8H 5S, JH 6C, AC QC]
  tricks: [2, 3, 0]
  trick: 8C 6D
  stock: KC KS 5D 8S JD 7H
  within: 3
  answer: 5S
  idea: duck
- id: force-four-388-16
  kind: force
  hands: [JC 9S 6C, KH QC 5C, 7D QS AS, JS 9C AH]
  tricks: [2, 2]
  stock: 8D JH 7S KS 9H 7C 8S AD
  within: 3
  answer: 6C
  idea: spend-trump
- id: force-two-171-8
  kind: force
  hands: [AC QH 9S, 8D AD QS]
  tricks: [2, 2]
  stock: 5D KC KD KS AH 5H 6C KH
  within: 4
  answer: QH
  idea: duck
- id: force-four-392-8
  kind: force
  hands: [JH QH 7D, QD KC KS, AC 9D 7S, 6S QC 9S]
  tricks: [2, 0]
  stock: QS 8S JS 5S AH 9H 7C JD AS JC 8H 6H
  within: 3
  answer: JH
  idea: lead-sevens
- id: force-two-184-4
  kind: force
  hands: [AH JC QS, JS 9S 6H]
  tricks: [2, 0]
  stock: 6S 8S 7D KD KC KH 7S QH
  within: 4
  answer: QS
  idea: spend-trump
- id: force-four-399-8
  kind: force
  hands: [5C QC 7D, AD JH 9H, JC AS JD, 6C KD KC]
  tricks: [2, 0]
  stock: 6D 8C 5D 9C 5H 7S AC 8D 7C QD 6S 9D
  within: 3
  answer: QC
  idea: lead-sevens
- id: force-three-284-3
  kind: force
  hands: [JC 6C JS, KS 7D AD, 9H 8D 9D]
  tricks: [2, 0, 0]
  stock: 8S JD 7S KH 8H AH 6S QC 8C
  within: 3
  answer: JC
  idea: sets
- id: force-two-205-9
  kind: force
  hands: [8S JH 5C, AD QC]
  tricks: [2, 2]
  trick: 9H
  stock: 8D KD 6C KS JC 6D
  within: 4
  answer: 5C
  idea: spend-trump
- id: force-four-432-10
  kind: force
  hands: [JD JC 6H, 8C 9S 6S, AH 8H, 9H AD]
  tricks: [2, 0]
  trick: QD JS
  stock: KS 8S 5H 9D 9C KC KD JH
  within: 3
  answer: 6H
  idea: spend-trump
- id: force-two-233-4
  kind: force
  hands: [6H 8C 7C, 6D 8D 5C]
  tricks: [2, 0]
  stock: AH 9H JS 5H 7H 7D
  within: 4
  answer: 8C
  idea: lead-sevens
- id: force-four-476-12
  kind: force
  hands: [5D 8S 7C, QS 6H 6D, JH 6S 8C, 6C AS 9H]
  tricks: [2, 1]
  stock: 5S 7D AD AH KC QD AC KD 9D 9C 8H JD
  within: 3
  answer: 5D
  idea: lead-sevens
- id: force-two-263-2
  kind: force
  hands: [7D KH 6C, AS AC 7C]
  tricks: [2, 0]
  stock: QS 6D 9C KD 7S 5H 8H 9H
  within: 4
  answer: 6C
  idea: lead-sevens
- id: force-four-495-8
  kind: force
  hands: [9S AS QD, AH 9D AD, 5H JH 7S, 5D JD 6C]
  tricks: [3, 0]
  stock: 5C 8C 8D KC KH JS 7H QH KS AC KD 7D
  within: 3
  answer: QD
  idea: duck
- id: force-three-337-6
  kind: force
  hands: [AS KS 9C, 6C 5S JD, AH 9S AD]
  tricks: [3, 0, 0]
  stock: JH 8S JS 9D 7D 7S AC 6D 8H
  within: 3
  answer: KS
  idea: duck
- id: force-two-269-4
  kind: force
  hands: [QS JS 9C, 6S 9S AD]
  tricks: [2, 0]
  stock: 5S KH 7C JD AS QC
  within: 4
  answer: QS
  idea: duck
- id: force-four-503-10
  kind: force
  hands: [9S 8S KS, QD JD KC, 8H 6C, AC AH]
  tricks: [2, 0]
  trick: 5S 9C
  stock: QS 9D 7C 7H 6D JC QH KD AD 5C 6S JS
  within: 3
  answer: KS
  idea: spend-trump
- id: force-two-284-10
  kind: force
  hands: [5S KC 9D, 6C 7D 8S]
  tricks: [4, 1]
  stock: JD 7S KH 8H AH 6S
  within: 4
  answer: 5S
  idea: duck
- id: force-four-584-19
  kind: force
  hands: [9C 8S JS, 8H 6C, JH 6D, 6S 7H]
  tricks: [2, 2]
  trick: AD QH QC
  stock: QD 9S JD 8D KC 5C AH 5H
  within: 3
  answer: JS
  idea: duck
- id: force-two-353-6
  kind: force
  hands: [8H 7D 7S, 9D 6D 5S]
  tricks: [2, 1]
  stock: KS AH AD 9C AS 5C 5D 9H 6C QC
  within: 4
  answer: 8H
  idea: sets
- id: force-three-407-9
  kind: force
  hands: [9C QD AC, JS AH AS, JD 6D QH]
  tricks: [2, 1, 0]
  stock: KS 7C 9S 6C JH 8C 9D 8D 6H
  within: 3
  answer: QD
  idea: duck
- id: force-four-714-14
  kind: force
  hands: [JC AH 9D, QH QD QC, QS 8D, 8S AC]
  tricks: [2, 1]
  trick: 5S AS
  stock: 6C 9H 9C JH 8H 6H JS 7C
  within: 3
  answer: AH
  idea: duck
- id: force-two-403-10
  kind: force
  hands: [QD KS KH, KD QH 9C]
  tricks: [2, 3]
  stock: AD 6C JC QC 6S KC 7H 6D
  within: 4
  answer: QD
  idea: sets
- id: force-four-780-4
  kind: force
  hands: [KH AH KS, AS 8D AC, 7D QD 5C, 9D 8C AD]
  tricks: [2, 0]
  stock: 9S 6H JC 6S JH 5D KD 9H JS 6D QS 7C
  within: 3
  answer: KH KH!
  idea: sets
- id: force-two-422-6
  kind: force
  hands: [8S 8H 7S, KH 6D AC]
  tricks: [2, 2]
  stock: JC JS 6C 6H QS 7H 9D 7D
  within: 4
  answer: 7S
  idea: sets
- id: force-four-891-10
  kind: force
  hands: [9C 7D KS, 7H 6S 5S, AD 8S, AS AC]
  tricks: [2, 0]
  trick: 5D 6C
  stock: 9S JC 6D 7C KD 9H 8D 9D 5H QH JS 8H
  within: 3
  answer: 7D
  idea: duck
- id: force-two-1122-9
  kind: force
  hands: [KC JH QS, QC JC]
  tricks: [3, 2]
  trick: 7D
  stock: 8D 7C QD 6C 9C 7H KS 6H
  within: 4
  answer: QS
  idea: save-feller
- id: force-three-688-11
  kind: force
  hands: [KC 9C 5D, QS KD, JS JD]
  tricks: [2, 1, 0]
  trick: 7C QC
  stock: AS KS KH 9H QH 9D
  within: 3
  answer: 5D
  idea: save-feller
- id: force-four-1080-4
  kind: force
  hands: [8C 8S 5H, JS JD 8H, KC 7D JH, QS 6H 8D]
  tricks: [2, 0]
  stock: KH 6S JC 7C 5D 6C AH QH AD 7H 9C 6D
  within: 3
  answer: 8S 8S!
  idea: sets
- id: force-two-1260-13
  kind: force
  hands: [KC QD JS, QH KS]
  tricks: [2, 2]
  trick: 7C
  stock: AS 9H 7H 5D 6C 9S
  within: 4
  answer: QD
  idea: save-feller
- id: force-four-1093-15
  kind: force
  hands: [JH KC 9H, QH KS, AC 5C, AD 5S]
  tricks: [3, 1]
  trick: JC 6D 6S
  stock: JD 8D 7D 5H KD 6H AH KH
  within: 3
  answer: JH
  idea: save-feller
- id: force-two-1986-9
  kind: force
  hands: [8H KC KS, JH KH]
  tricks: [3, 1]
  trick: 7S
  stock: QD JC 6S 5H 5D JS 9C 9D
  within: 4
  answer: 8H
  idea: save-feller
