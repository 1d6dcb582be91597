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
  is-led: Its phones follow whatever you present or share in this tab.
  stop-leading: Stop leading
  desk: Pupils and results
  without: Go on without phones
  not-following: The phones are not following.
  scan: "Scan the code, or type the digits at:"
  joined: "{count:pupil} in the class"
  door-closed: The door is closed.
  own-pace: At their own pace
  together: Go through it together
  set-again: Start everyone again
  about-again: Everyone goes back to the beginning, also those who are halfway. Their first answers stay in the results.
  finished: "Finished: {count} of {total}"
  answered: "Answered: {count} of {total}"
  ask-again: Ask again
  seat: Seat at tables
  seat-again: Seat at new tables
  seated: "Tables: {count}"
  look-up: You are in. Look at the big screen, and the questions will come here.
  yours-is: "Your answer: {answer}"
  right-is: "**Right answer: {answer}**"
  wait-for-reveal: It has been counted. Wait for the teacher.
  is-closed: The answer has already been shown.
  handed-in: Your teacher has your result.
  table-ready: Your table is ready.
  to-table: Go to your table
  no-table: The others have gone to their tables. You can play against bots meanwhile.
  back: Back to the class
  project: To the projector
  grid: Results by name
  hide-grid: Hide the results
  about-grid: First answers that were right, of those that tested each rule. Keep this off the projector.
  save: Download CSV
  file: pore-class
  set-checkup: Set the check-up
  commonest: The commonest false beliefs
  no-beliefs: The answers so far point to none.
  held-by: "Pupils whose answers fit it: {count} of {total}"
  drill: "Drill: {rule}"
  drill-together: Drill together
  drill-alone: Drill at own pace
  pupils: Pupils
  pupil: Pupil
  name: Name
  total: In all
  beliefs: Seems to think
  csv: {right: "{title}: right", asked: "{title}: asked"}
  about-pupils: Pick a name to change it, or to remove the pupil.
  nobody: Nobody has joined yet.
  away: away
  rename: Rename
  remove: Remove from the class
  about-remove: A removed pupil's answers no longer count, and that browser cannot join again. To keep everyone new out, close the door.
  door: The door is open to new pupils
  kept: The class is deleted when nothing has happened in it for {days} days. Only this browser can lead it.
  lost-events: Part of what is stored of this class is damaged, so an answer may be missing from the results.
  stopped: What is stored of this class is damaged, so it cannot go on. These are its results up to the damage. Download them, and open a new class.
  delete: Delete the class
  about-delete: Its names, answers and tables are deleted from the server, and cannot be brought back.
  keep: Keep it
  delete-now: Delete for good
