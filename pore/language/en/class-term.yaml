rooms:
  refused:
    much-homework: A class holds at most {most} pieces of homework.
    no-homework: That cannot be set as homework. It may have been removed.
    not-a-date: That is not a date. Pick one from the calendar, or leave it empty.
    past-date: That date has already passed. Pick a later one, or leave it empty.
homework:
  title: Homework
  titled: "Homework: {title}"
  do: Do your homework
  set: Set homework
  all: All homework
  about: It stays on each pupil's Home page until they have done it, even if you present something else.
  unfinished: Pupils would get only the steps that are ready, and later edits do not change homework that is already set. Finish it in the editor first.
  due-date: Due date (optional)
  give: Set as homework
  given: The homework is on the pupils' Home pages.
  save-date: Save the date
  is-open: Pupils can do this homework
  closed: Closed
  no-due: No due date
  due: Due {day}
  was-due: Was due {day}
  standing: {done: Done, started: Started, not-started: Not started}
  late: "{name} (late)"
  done-late: Done late
  go-on: Go on where you stopped
  gone: This homework is no longer open.
  unknown: Your homework cannot be shown
  to-class: Go to the lesson
  in-class-as: You are in this class as {name}.
results:
  title: Results
  term: The whole term
  by: {lesson: By lesson, question: By question, rule: By rule, belief: Misunderstandings}
  columns: Columns
  summary: "{day} · {count:pupil} · {right} of {asked} right"
  question: Question {number}
  right: "{right} of {asked} right"
  commonest-miss: "Most common wrong answer: {answer} ({count})"
  next: Practise this in the next lesson.
  rid: Cleared up for {count}
  all-rid: Nobody seems to think so now.
  gone: "Cleared up: {beliefs}"
  none-left: No misunderstandings seem to be left.
  still: Still seems to think so
  no-longer: Cleared up
  about-beliefs: This is based on each pupil's latest answers. Keep it off the projector.
