pore: progress
format: 1
saved: '2026-12-25'
records:
- key: past-games
  games:
  - {name: 99bbc7203a, at: 1798214374465, day: '2026-12-25', table: four, single_deal: true,
    bot: steady, outcome: lost, points: 0, sound: 4, wrong: 0, replay: 1.four.12d.3..0v5o_7uridxp6h-81-je-t_4-3.3669}
  - {name: bac9d86182, at: 1798214374662, day: '2026-12-25', table: brus, single_deal: true,
    bot: beginner, outcome: lost, points: 1, sound: 0, wrong: 0, replay: 1.brus.4d.3..9c-9das-jh5c-5h5s-jdqh8s_8cqd8dadkh_jc9h-9s6h-7s8h-kd5d-7d.1e18}
