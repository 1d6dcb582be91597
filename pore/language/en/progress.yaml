progress:
  title: Your progress
  see: See your progress
  rating: Rating
  lessons: Lessons
  puzzles: Ready-made puzzles
  sprint: Best sprint
  over-time: Rating over time
  no-rating: Your first try at each puzzle changes your rating. Solve a few, and the chart appears here.
  chart: From {first} to {last} in {count:puzzle}.
  date: "{day} {month} {year}"
  months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
  mastery: Rule by rule
  about-mastery: A rule moves up a level when you get it right after a break. If you miss it, it comes up again sooner.
  due: Due now
  due-in: Refresher {when}
  learnt: "{count}/{total} learnt"
  shaky: "{count} shaky"
  mending: Improving
  level:
    '0': Not seen yet
    '1': Shaky
    '2': Learnt
    '3': Solid
    '4': Mastered
keeping:
  title: Your data
  file: Take it with you
  why: There are no accounts. Your progress is kept in this browser, for this web address only, and clearing the browser's data erases it. Safari also erases it after seven days of browsing without a visit here. You can save it all in one file, with your game in progress, the score pad and your own lessons. Importing a file adds to what is here.
  why-copied: There are no accounts. Your things are stored in this browser. Once you have something worth keeping, the server keeps an encrypted copy that only this browser's cookie can open, until {days} days after your last visit. If you clear the browser's data and its cookies, you lose both, so a file is safest. Importing adds to what is here.
  holds-keys: The file also holds the keys to your classes and tables. Whoever has it can act as you there, so keep it to yourself.
  why-as-guest: What you do as a guest is lost when you close this tab. To keep it, export it to a file and import that in your own browser.
  copy: Keep a copy
  risk: Your progress is kept in this browser, and Safari erases it after seven days of browsing without a visit. Export it to a file.
  export: Export to a file
  import: Import a file
  set-aside: Save the data that was set aside
  imported: The file has been added to what was here.
  stayed:
    game: You have another game in progress here, so that one stays. You can import the file's game once it is over.
    passed-game: Another game is being passed round on this device, so that one stays.
    score-pad: The score pad here has another evening on it, so that one stays.
  not-imported: '**The file was not imported,** and nothing has changed.'
  refused:
    too-large: It is larger than {count} MB.
    unreadable: 'Line {line}: {detail}'
    whole-file: 'It cannot be read: {detail}'
    not-progress: It is not a file that Pore has exported. To open a lesson file, go to the Teach page.
    broken: 'Line {line}: the file is damaged or cut short.'
    damaged: '“{detail}” in it is damaged.'
    twice: '“{detail}” is there twice.'
    full-shelf: This browser would have more than {most} lessons and puzzle sets of your own. Remove some first.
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
  about-all: This erases your lessons, puzzles, rating, refreshers and past games in this browser, and cannot be undone. Your settings, game in progress, own lesson files and classes stay.
  about-all-as-guest: This erases the lessons, puzzles, rating, refreshers and past games that you have as a guest, and cannot be undone. Progress saved on this computer is left alone.
  about-copy: The server's copy is deleted too, and a new one is made only when you do something new, teach or go to a class.
  copy-stays: The server's copy could not be deleted just now. It is deleted as soon as the server can do that.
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
