pore: progress
format: 1
saved: '2026-12-25'
records:
- key: answers
  answers:
  - {trick: 8S KH, picked: 1}
  - {trick: AC 8S, picked: 1}
  - {trick: JC KH, picked: 0}
  - {trick: KH 8S 9C, picked: 1}
  - {trick: 8S KH JC, picked: 2}
  - {trick: 9C 8S 9S, picked: 1}
  - {trick: JS 8S AH, picked: 1}
  - {trick: 7H JC, picked: 0}
  - {trick: 6S 6C 7H QC, picked: 1}
  - {trick: 7C 8C KC KH, picked: 3}
  - {trick: 7S 7C KC 8D, picked: 2}
  - {trick: 7S 7C JC KH, picked: 2}
  - {trick: 9D 6C AD KC, picked: 0}
  - {trick: 7S 7C KS QD, picked: 1}
  - {trick: 7S 8H KC 8S, picked: 3}
  - {trick: 5D QD 8C 7C}
  - {trick: JS QS AS AC, picked: 3}
  - {trick: 7D KH 9S JC, picked: 3}
  - {trick: AD JS AH 7D, picked: 2}
  - {trick: 7C 7S KS 6C, picked: 0}
  - {trick: KH 8S, picked: 0}
- key: belief/trump-beats-seven
  status: open
  since: '2026-12-25'
  evidence:
  - {link: trick=7S-7C-JC-KH, answer: '2'}
  - {link: trick=7S-8H-KC-8S, answer: '3'}
  - {link: trick=7D-KH-9S-JC, answer: '3'}
  run: 0
  told: true
- {key: daily, day: '2026-12-25', days: 1}
- key: lesson/pack
  passed: [left-out, a-trick, any-card]
  attempt:
    done: []
    misses: 0
  finished: true
- key: lesson/trumps
  passed: [meet-them]
  step: spot-them
  attempt:
    done: [trump]
    misses: 0
  finished: false
- key: mistakes
  puzzles:
  - {link: trick=KH-8S-9C, id: king-over-cur}
  - {link: trick=7C-8C-KC-KH}
  - {link: trick=7S-7C-JC-KH}
  - {link: trick=7S-8H-KC-8S}
  - {link: trick=7D-KH-9S-JC}
- key: puzzles
  tried: [eight-over-ace, spitz-over-king, king-over-cur, all-three-trumps, cur-over-best-nine,
    wrong-black-jack]
  solved: [eight-over-ace, spitz-over-king, king-over-cur, all-three-trumps, cur-over-best-nine,
    wrong-black-jack]
- key: rating
  value: 793
  count: 6
  history:
  - {count: 1, day: '2026-12-25', rating: 734}
  - {count: 2, day: '2026-12-25', rating: 768}
  - {count: 3, day: '2026-12-25', rating: 734}
  - {count: 4, day: '2026-12-25', rating: 764}
  - {count: 5, day: '2026-12-25', rating: 780}
  - {count: 6, day: '2026-12-25', rating: 793}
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
