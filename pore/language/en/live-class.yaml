noun:
  pupil: {one: pupil, many: pupils}
rooms:
  refused:
    too-late: That question is no longer open, so your answer was not counted.
    much-content: A class holds at most {most} MB of your own files. Open a new class, or use a smaller file.
    no-pupils: Nobody has joined yet.
    no-pupil: That pupil is no longer in the class.
live:
  open: Live class
  have-code: Have a code? Join a class or a table
  teacher: Teacher
  tool: Class
  yours: Your classes
  summary: "{day} · code {code} · {count:pupil}"
  is-led: The pupils' phones follow whatever you present or share in this tab.
  stop-leading: Stop leading
  desk: Pupils and results
  to-desk: Back to the class
  unnamed: My class
  name-class: Name the class
  about-name: The pupils see the name too. The name and the code stay the same all term.
  save-name: Save
  example: For example, 7B
  which: Which class is this lesson for?
  size: "{count:pupil}"
  new-name: Or name a new class
  new: Open a new class
  next-lesson: Start a new lesson
  no-lesson: There is no lesson just now. The next one will appear here.
  sign-out: Sign out of every browser
  about-sign-out: "Browsers signed in as this pupil: {count}. The answers stay, and the pupil gets back in by picking their name."
  without: Go on without phones
  not-following: The phones are not following.
  cut-off: The pupils' phones cannot reach the class.
  about-cut-off: Pore starts with phones shut out. If you let them in, anyone on this network can open Pore until you shut them out or stop it.
  scan: "Scan the code, or type the digits at:"
  joined: "{count:pupil} in the class"
  door-closed: Nobody new can join.
  own-pace: At their own pace
  together: Go through it together
  set-again: Start everyone again
  about-again: Everyone goes back to the beginning, even those who are halfway through. Their first answers stay in the results.
  finished: "Finished: {count} of {total}"
  answered: "Answered: {count} of {total}"
  ask-again: Ask again
  seat: Seat at tables
  seat-again: Seat at new tables
  seated: "Tables: {count}"
  look-up: You are in. Watch the big screen. The questions will appear here.
  yours-is: "Your answer: {answer}"
  right-is: "**Right answer: {answer}**"
  wait-for-reveal: Your answer is in. Wait for the teacher.
  is-closed: The answer has already been shown.
  handed-in: Your teacher has your result.
  table-ready: Your table is ready.
  to-table: Go to your table
  no-table: The others have gone to their tables. You can play against bots meanwhile.
  back: Back to the class
  project: To the projector
  grid: Results by name
  hide-grid: Hide the results
  about-grid: The figures show how many questions each pupil got right at the first try, out of those answered. Keep this off the projector.
  save: Download CSV
  file: pore-class
  set-checkup: Give the check-up
  commonest: Most common misunderstandings
  no-beliefs: The answers so far show no misunderstandings.
  held-by: "Pupils who seem to think so: {count} of {total}"
  drill: "Drill: {rule}"
  drill-together: Drill together
  drill-alone: Drill at their own pace
  pupils: Pupils
  pupil: Pupil
  name: Name
  total: Total
  beliefs: Seems to think
  csv: {right: "{title}: right", asked: "{title}: asked"}
  about-pupils: Pick a name to change it, or to remove the pupil.
  nobody: Nobody has joined yet.
  away: away
  rename: Rename
  remove: Remove from the class
  about-remove: A removed pupil's answers no longer count, and that browser cannot join again. To keep out everyone new, switch off “New pupils can join”.
  door: New pupils can join
  kept: If it is not used again, the class will be deleted on {day}. To lead it from another computer, choose Continue on another device on the progress page.
  lost-events: Some of this class's saved data is damaged, so an answer may be missing from the results.
  stopped: This class's saved data is damaged, so the class cannot go on. These are the results from before the damage. Download them, and open a new class.
  delete: Delete the class
  about-delete: Its names, answers, homework and tables are deleted from the server, and cannot be brought back.
  keep: Keep it
  delete-now: Delete for good
