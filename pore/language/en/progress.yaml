progress:
  title: Your progress
  see: See your progress
  rating: Rating
  lessons: Lessons
  puzzles: Composed puzzles
  sprint: Best sprint
  over-time: Rating over time
  no-rating: Your first attempt at each puzzle moves your rating. Solve a few, and the chart appears here.
  chart: From {first} to {last} in {count:puzzle}.
  date: '{day}/{month}/{year}'
  mastery: Rule by rule
  about-mastery: A rule grows stronger each time you get it right after a break. A miss brings it back sooner.
  due: Due now
  due-in: Review {when}
  learnt: "{count}/{total} learnt"
  shaky: "{count} shaky"
  mending: Improving
  level:
    '0': Not met yet
    '1': Shaky
    '2': Learnt
    '3': Solid
    '4': Mastered
keeping:
  title: Your data
  file: Take it with you
  why: There are no accounts. Progress is stored in this browser, for this address only, and clearing the browser's data erases it. Safari also erases it after seven days of browsing without a visit here. A file keeps it safe and moves it. Importing adds to what is here.
  why-as-guest: What you do as a guest ends with this tab. A file keeps it safe, and can be imported in your own browser.
  copy: Keep a copy
  risk: Your progress is kept in this browser, and Safari erases it after seven days of browsing without a visit. Export it to a file.
  export: Export to a file
  import: Import a file
  set-aside: Save the data set aside
  imported: The file has been added to your progress.
  not-imported: '**The file was not imported,** and nothing has changed.'
  refused:
    too-large: It is larger than {count} MB.
    unreadable: 'Line {line}: {detail}'
    whole-file: 'It cannot be read: {detail}'
    not-progress: 'It is not a progress file. Those have the line “pore: progress”.'
    newer: It comes from a newer version of Pore.
    too-many: 'Line {line}: there are more than {detail} records.'
    unknown: 'Line {line}: the key “{detail}” is unknown.'
    repeated: 'Line {line}: “{detail}” is there twice.'
    value: 'Line {line}: “{detail}” is missing or has an impossible value.'
  start-over: Start over
  about-reset: You are asked to confirm before anything is erased.
  reset-lesson: Reset a lesson
  reset-all: Reset everything
  no-lessons: You have not started any lesson yet.
  about-lesson: “{title}” will look as if you had never opened it.
  about-all: This erases your lessons, puzzles, rating, reviews and past games in this browser, and cannot be undone. Settings, the game in play and your own lesson files stay.
  about-all-as-guest: This erases the lessons, puzzles, rating, reviews and past games that you have as a guest, and cannot be undone. Progress saved on this computer is left alone.
  keep: Keep it
  confirm: Yes, erase
  was-reset: It has been reset.
guest:
  title: On a shared computer
  switch: Guest mode
  badge: Guest
  about: You start afresh, and what you do lasts only as long as this tab. Progress saved on this computer is left alone.
  leaving: You are a guest. Leaving guest mode erases what you have done in this tab.
  stay: Stay a guest
  leave: Leave and erase
