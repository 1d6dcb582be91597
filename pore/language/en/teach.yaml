teach:
  no-such-view: That link leads to nothing here. These are the teacher's tools.
  title: Teach Pore
  lead: A laptop and a projector are all you need. Pick a plan, and press → to go through it.
  lab: {title: Trick lab, about: "Answer any “but what if…?” on the spot, and collect tricks into a puzzle set."}
  print: {title: Print, about: "A rules sheet, pocket crib sheets, and worksheets with an answer key."}
  edit: {title: Make your own, about: "Build a lesson or a puzzle set by tapping the cards."}
  pick: {title: Present or share, about: "Any lesson, puzzle set or game, or a file of your own."}
  class: {title: Live class, about: "Pupils join with a code and answer on their phones. You get the results."}
  choose: Choose what to teach. It will not change your own progress.
  shelves: Kinds of material
  shelf: {lessons: Lessons, puzzles: Puzzles, family: Relatives, games: Games, own: Your own}
  nothing-own: What you make or upload will be here.
  gone: That is no longer in this browser.
  way:
    present: On the projector, one card at a time.
    live: Pupils follow and answer on their phones, and you get the results.
    share: Pupils open a code or link and work alone. You get no names or results.
  phones-ready: Phones can reach this app.
  your-game: Your current game
plan:
  read: Plan and notes
  start: Start the lesson
  start-now: Start now
  return: Back to the lesson
  resume: Back to this step
  min: min
  minutes: "{span} min"
  timing: "Step {count} of {total} · minutes {span}"
  prepare: Before you start
  how: "The **→** key or a clicker takes you through the whole lesson. Your notes stay hidden until you ask for them, in case the class is watching. Read them here, print this page, or open them in a window on your own screen."
  window:
    open: Open the notes in another window
    why: The class can see this screen, so the notes open in a window of their own.
    move: Drag this window to a screen that the class cannot see. The notes will follow your slides. If the projector shows all that you see, print the plan instead.
    show: Show the notes
  hide-notes: Hide the notes
  say: Say
  do: Do
  watch: Watch for
  open: Open
  notes: Notes
  next: Next step
  previous: Previous step
  back: Back to the plan
  coming: "Next: {title}"
  over: That is the whole lesson. Well played!
  ranks: "{ranks}"
  suits: "{suits}"
present:
  who-wins: Who wins?
  puzzle: A puzzle
  game: A game of Pore
  demo: A demonstration deal
  about-demo: Bots play one deal, with their hands open.
  start: Start
  next: Next
  skip: Skip
  reveal: Reveal
  leave: End the presentation
  fullscreen: Full screen
  what-if: What if…?
  place: "{count} of {total}"
  keys: {moving: "**→** next · **←** back", hands: "**H** show of hands", others: "**R** ranking · **F** full screen"}
  answer: "Answer: {answer}"
  finished: All done!
  again: From the start
  another-deal: Another deal
  broken: This link does not work
  about-broken: It may have been cut short, or lead to a file that is not on this server. Ask for it again.
  hand-of: "Hand: {name}"
  dealt: "{name} has dealt three cards each."
  drawn: Everyone has drawn back up to three cards.
  reshuffled: The discards were shuffled into a new stock, and everyone has three cards again.
  to-lead: "**{name}** leads."
  to-play: "**{name}** to play."
  bark: "**A bark** is a bet. Whoever wins this trick puts away {count:counter}."
  set: "**A set:** {count:card} of one rank. Everyone plays as many, and must beat them all to win."
  ask-winner: "**Who wins this trick?**"
  takes: "**{name}** wins."
  void: "**A void trick.**"
  deal-won: "**{name}** won the deal."
  forest: "{name} took no tricks, and so “went into the forest”."
  puts-away: So they put away {count:counter}.
  game-won: "**{name} won the game!**"
what-if:
  ask: "**Change one thing so that another card wins.**"
  way: "Way {count} of {total} to change {cards}"
hands:
  title: Show of hands
  how-many: How many hands?
  next: Next answer
  right: right
  score: "{count} of {total} were right"
  popular: "Top mistake: {answer}"
  belief: Those who chose it may think that {belief}.
share:
  tool: Share
  present: Present
  open-here: Open here
  scan: Point your phone's camera at the code.
  code: QR code of the link
  copy: Copy link
  copied: Copied
  about-task: You need no name or account. At the end, show your result.
  about-game: Step through the game on your own screen.
  table: Play a deal
  about-table: Choose a table, and play against bots.
  checkup: The check-up
  about-checkup: A few tricks show whether you have misunderstood anything.
  family: The Karnöffel family
  about-family: Look through the map, the timeline and the games.
  rankings: Rankings side by side
  about-rankings: See which cards are strong in each game.
  compare: Try it yourself
  about-compare: Change the cards, and see which one wins.
  same-network: The phone must be on the same network as this computer. If nothing opens, a firewall or the school's Wi-Fi may be keeping them apart.
  dense: This code has fine detail, so scan it from close up.
  no-code: This link is too long for a QR code. Copy it and send it instead.
  local: Phones cannot reach this app yet
  about-local: "This browser does not reach Pore directly, so it cannot let phones in. Tap this button on the computer that runs Pore, or start Pore with this command:"
  show-command: Show the command (not for the projector)
  then: Allow it if the firewall asks. Then come back to this page, and the code will be here. Phones must be on the same network. Everything you have saved is safe.
  unpublished: Links from here open only on this computer. Publish the folder on the web, and open Pore there.
  no-network: This computer has no network address
  about-no-network: The app is open to the network, but the computer does not seem to be on one. Connect it to the same Wi-Fi as the phones, or put it and the phones on one hotspot. No internet is needed.
  look-again: Look again
  still-no-network: There is still no network.
  other-address: Another address
  about-addresses: This computer is on several networks. If the code opens nothing, choose the address of the network that the phones are on.
  too-long: Your file is too large for a link
  about-too-long: "The file is in this browser only, so pupils' phones cannot get it. Put it in a folder, and run this command with that folder in place of FOLDER:"
  without-phones: No time for that? Show it on the projector, and take a show of hands instead.
  in-groups: "Play in fours with real cards, or all together against bots."
  on-paper: "Number your paper, and write down the winner of each trick."
  shut-phones-out: Shut phones out
  about-letting-in: Let them in to get a link and a QR code. Anyone on this network can then open Pore, until you shut phones out or stop Pore. Allow it if the firewall asks.
  not-here: Phones can be let in or shut out only in a browser on the computer that runs Pore.
  join-a-network: This computer is on no network. Connect it to the phones' Wi-Fi or hotspot, and try again. No internet is needed.
  cannot-listen: Pore could not open its port to the network. Another program may be using it, or this computer does not allow it.
  let-phones-in: "Let phones in"
task:
  back: Back to the task
  back-to-result: Back to your result
  others: Your other tasks
  unfinished: Not finished
  see-result: See your result
  first-try: right at the first try
  show: Show this to your teacher.
  right: First try
  missed: Missed
  round: Attempt {count}
  again: Try again
  learn: Learn the whole game
room:
  title: The class plays a deal
  about: You all play South, and bots play the other seats.
  turn: "**Your turn, South.** What shall we play?"
  moves: Possible moves
  keys: "**←** picks another · **→** plays it"
  play: Play it
  other: Another
