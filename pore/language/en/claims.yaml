rooms:
  refused:
    many-claims: People have asked to get their names back {most} times here today. Try again tomorrow.
claim:
  pick: Been here before? Pick your name.
  closed: Nobody new can join just now.
  namesake: "{name} is already here. Is that you?"
  me: Yes, that's me
  another: No, I have the same name
  wait:
    class: Show this number to your teacher, who will let you in. You can close this page and come back.
    table: Confirm this number in your old browser, or tell it to the other players. If you saved the link to your seat, just open that.
  not-me: That's not me
  refused: You were not let in under that name.
  question: "Is this {name} in a new browser?"
  check: Their screen should show the number {number}.
  grant: Let in
  refuse: Turn away
  grant-named: Let in {name} ({number})
