pore: progress
format: 2
saved: '2027-01-02'
records:
- key: answers
  answers:
  - {trick: 8S KH, picked: 1, at: -21}
  - {trick: AC 8S, picked: 1, at: -20}
  - {trick: JC KH, picked: 0, at: -19}
  - {trick: KH 8S 9C, picked: 1, at: -18}
  - {trick: 8S KH JC, picked: 2, at: -17}
  - {trick: 9C 8S 9S, picked: 1, at: -16}
  - {trick: JS 8S AH, picked: 1, at: -15}
  - {trick: 7H JC, picked: 0, at: -14}
  - {trick: 6S 6C 7H QC, picked: 1, at: -13}
  - {trick: 7C 8C KC KH, picked: 3, at: -12}
  - {trick: 7S 7C KC 8D, picked: 2, at: -11}
  - {trick: 7S 7C JC KH, picked: 2, at: -10}
  - {trick: 9D 6C AD KC, picked: 0, at: -9}
  - {trick: 7S 7C KS QD, picked: 1, at: -8}
  - {trick: 7S 8H KC 8S, picked: 3, at: -7}
  - {trick: 5D QD 8C 7C, at: -6}
  - {trick: JS QS AS AC, picked: 3, at: -5}
  - {trick: 7D KH 9S JC, picked: 3, at: -4}
  - {trick: AD JS AH 7D, picked: 2, at: -3}
  - {trick: 7C 7S KS 6C, picked: 0, at: -2}
  - {trick: KH 8S, picked: 0, at: -1}
- key: belief/trump-beats-seven
  status: open
  since: '2026-12-25'
  evidence:
  - {link: trick=7S-7C-JC-KH, answer: '2'}
  - {link: trick=7S-8H-KC-8S, answer: '3'}
  - {link: trick=7D-KH-9S-JC, answer: '3'}
  run: 0
  counted: []
  told: true
  at: 0
- key: daily
  day: '2026-12-25'
  days: 1
  earlier: []
- key: lesson/pack
  passed: [left-out, a-trick, any-card]
  attempt:
    done: []
    misses: 0
  finished: true
  round: 0
- key: lesson/trumps
  passed: [meet-them]
  step: spot-them
  attempt:
    done: [trump]
    misses: 0
  finished: false
  round: 0
- key: mistakes
  puzzles:
  - {link: trick=KH-8S-9C, id: king-over-cur, at: -5, solved: false}
  - {link: trick=7C-8C-KC-KH, at: -4, solved: false}
  - {link: trick=7S-7C-JC-KH, at: -3, solved: false}
  - {link: trick=7S-8H-KC-8S, at: -2, solved: false}
  - {link: trick=7D-KH-9S-JC, at: -1, solved: false}
- key: puzzles
  tried: [all-three-trumps, cur-over-best-nine, eight-over-ace, king-over-cur, spitz-over-king,
    wrong-black-jack]
  solved: [all-three-trumps, cur-over-best-nine, eight-over-ace, king-over-cur, spitz-over-king,
    wrong-black-jack]
- key: rating
  value: 793
  count: 6
  history:
  - {count: 1, day: '2026-12-25', rating: 734, at: 0, against: 0}
  - {count: 2, day: '2026-12-25', rating: 768, at: 0, against: 0}
  - {count: 3, day: '2026-12-25', rating: 734, at: 0, against: 0}
  - {count: 4, day: '2026-12-25', rating: 764, at: 0, against: 0}
  - {count: 5, day: '2026-12-25', rating: 780, at: 0, against: 0}
  - {count: 6, day: '2026-12-25', rating: 793, at: 0, against: 0}
- {key: rule/feller-holds, stability: 0.09603383636195935, difficulty: 8.802628058192235,
  reviewed: '2026-12-25T02:45:52Z', due: '2026-12-26T02:45:52Z', was_right: false}
- {key: rule/higher-seven, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/highest-wins, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/idle-feller, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/pack, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/rank-order, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/set-beat-all, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/set-pairing, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/seven-feller, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/seven-led, stability: 0.3387619326832011, difficulty: 9.110923761487795,
  reviewed: '2026-12-25T02:45:52Z', due: '2026-12-26T02:45:52Z', was_right: true}
- {key: rule/seven-not-led, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/suit-order, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/trump-order, stability: 0.8281648000472626, difficulty: 7.382336607835277,
  reviewed: '2026-12-25T02:45:52Z', due: '2026-12-26T02:45:52Z', was_right: true}
- {key: rule/trumps-on-top, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/void-trick, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: rule/worthless, stability: 2.3065, difficulty: 2.118103970459016, reviewed: '2026-12-25T02:45:52Z',
  due: '2026-12-27T02:45:52Z', was_right: true}
- {key: sprint, best: 1}
