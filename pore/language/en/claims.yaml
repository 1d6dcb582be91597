rooms:
  refused:
    many-claims: This room has been asked for an old name {most} times today. Try again tomorrow.
claim:
  pick: Been here before? Pick your name.
  closed: The door is closed to newcomers.
  namesake: "{name} is already here. Is that you?"
  me: Yes, that's me
  another: No, I have the same name
  wait:
    class: Show this number to your teacher, who will let you in. You can close this page and come back.
    table: Tell this number to the others at the table, and they will let you in.
  not-me: That's not me
  refused: You were not let in under that name.
  question: "Is this {name} in a new browser?"
  check: Their screen should show the number {number}.
  grant: Let in
  refuse: Turn away
