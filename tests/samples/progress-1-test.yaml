pore: progress
format: 1
saved: '2026-12-25'
records:
- key: answers
  answers:
  - {trick: 8S QC AC, picked: 1, at: 1798216058705}
  - {trick: 6C 5S 6D, picked: 0, at: 1798216058747}
  - {trick: 7S 6D 8S, picked: 0, at: 1798216058759}
  - {trick: KD KC QS, at: 1798216058762}
  - {trick: KS JC 8S, picked: 1, at: 1798216058875}
  - {trick: AD 6H QS, picked: 0, at: 1798216058877}
  - {trick: 7H 6S JS, picked: 0, at: 1798216058883}
  - {trick: 8S KH 5H, picked: 1, at: 1798216058947}
  - {trick: 9H 9S 9C, picked: 2, at: 1798216058955}
  - {trick: 7H AD 8C, picked: 0, at: 1798216058957}
  - {trick: QD 8C 5H, at: 1798216058964}
  - {trick: KH 6H QD, picked: 0, at: 1798216059013}
  - {trick: AS 6C 6H, picked: 0, at: 1798216059023}
  - {trick: 8C 7H JH, picked: 2, at: 1798216059024}
  - {trick: 7S 7H KC, picked: 2, at: 1798216059025}
  - {trick: 9S 8S 9D, picked: 1, at: 1798216059120}
  - {trick: JS JH AC, picked: 2, at: 1798216059130}
  - {trick: 7D 8S 9C, picked: 0, at: 1798216059140}
  - {trick: 8H 7D KC, at: 1798216059147}
  - {trick: JC QS 8S, picked: 0, at: 1798216059240}
  - {trick: AC 9D 6H, picked: 1, at: 1798216059247}
  - {trick: QC 5D 7D, at: 1798216059252}
  - {trick: 6C KC 5C, picked: 0, at: 1798216059257}
  - {trick: 5S KH JH, picked: 1, at: 1798216059379}
  - {trick: KD 5S JD, picked: 2, at: 1798216059387}
  - {trick: 7C JC 7S, picked: 0, at: 1798216059395}
  - {trick: JC QS KH, picked: 0, at: 1798216059522}
  - {trick: 9C 9S 9D, picked: 0, at: 1798216059525}
  - {trick: 7S KH 7C, picked: 2, at: 1798216059533}
  - {trick: KC 9H 7C, picked: 0, at: 1798216059541}
- key: mistakes
  puzzles:
  - {link: trick=8S-QC-AC, at: 1798216058705, solved: false}
  - {link: trick=6D.6C.6H-6S.AH.5C-9H.9S.JS, at: 1798216058774, solved: false}
  - {link: trick=KC-9H-7C, at: 1798216059541, solved: false}
- key: past-games
  games:
  - {name: 396291af60, at: 1798216060493, day: '2026-12-25', table: alkort, single_deal: true,
    bot: beginner, outcome: won, points: 1, sound: 0, wrong: 0, replay: 1.alkort.4d.78545074574612..zd-aczd-4czd-8szd-2hac4cqs3d7c4hksqd7h9hkc4s9d8s7s9c7d8d3cqh6c8h3hkh6h8c3sjs2c6sjd6d.665e}
- {key: rule/bark, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.896507Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/bark-must-head, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:39.047617Z',
  due: '2026-12-27T16:27:39Z', was_right: true}
- {key: rule/bark-stake, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.793008Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/deal-counter, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.821633Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/dealing, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.805010Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/draw-order, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.819154Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/final-score, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.828083Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/forest, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:39.066644Z',
  due: '2026-12-27T16:27:39Z', was_right: true}
- {key: rule/higher-seven, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:39.025381Z',
  due: '2026-12-27T16:27:39Z', was_right: true}
- {key: rule/highest-wins, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.747355Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/idle-feller, stability: 0.7750839828558984, difficulty: 7.394502741279718,
  reviewed: '2026-12-25T16:27:39.540660Z', due: '2026-12-26T16:27:39Z', was_right: false}
- {key: rule/keep-and-draw, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.987605Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/plain-kings, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.874549Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/rank-order, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.876837Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/reshuffle, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.909712Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/set-beat-all, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.890345Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/set-pairing, stability: 0.24668918777567272, difficulty: 6.402115069296838,
  reviewed: '2026-12-25T16:27:38.890345Z', due: '2026-12-26T16:27:38Z', was_right: true}
- {key: rule/set-tricks, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.785062Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/seven-feller, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:39.025381Z',
  due: '2026-12-27T16:27:39Z', was_right: true}
- {key: rule/seven-led, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.759050Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/seven-not-led, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.884844Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/silent-pystykorva, stability: 2.3065, difficulty: 2.118103970459016,
  reviewed: '2026-12-25T16:27:38.791301Z', due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/suit-order, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.747355Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/trump-order, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.874549Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/trumps-on-top, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:39.013469Z',
  due: '2026-12-27T16:27:39Z', was_right: true}
- {key: rule/void-trick, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.761995Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/who-leads, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:38.906842Z',
  due: '2026-12-27T16:27:38Z', was_right: true}
- {key: rule/worthless, stability: 0.24668918777567272, difficulty: 6.402115069296838,
  reviewed: '2026-12-25T16:27:38.747355Z', due: '2026-12-26T16:27:38Z', was_right: true}
- {key: rule/worthless-set, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T16:27:39.039363Z',
  due: '2026-12-27T16:27:39Z', was_right: true}
- {key: test, passed: true, best: 12}
