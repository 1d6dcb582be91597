friends:
  invite: Invite friends
  title: Friends' table
  back: Back to the friends' table
  last: My friends' table
  score-pad: Score pad
  have-code: I have a code
  qr: A QR code of the table's link
  only-here: So far, only this computer can open the link.
  only-network: This link opens only on your own network.
  game: The game
  new-here: "**New to Pore?** Five tricks win a deal, and you may play any card. Tap **Ranking** to see which cards win."
  bot: Bot {count}
  team: Team {count}
  sit: Sit here
  swap: Swap seats
  free-seat: Free the seat
  rename: Change my name
  rematch: Rematch
  look-back: Review my game
  earlier: Replay game {count}
  under-way: A game is under way. The players can give you a bot's seat, or your own back if you have changed browsers. Otherwise you play in the next one.
  table-full: Every seat is taken. Choose a larger table, or wait for a free seat.
  seat-freed: Your seat was freed while you were away. Pick a bot's seat to play again.
  waiting-for: "Waiting for: {name}"
  seats: Seats
  own-link: Link to my seat
  about-own-link: Open this link in another browser, and your seat moves there. Save it in case you need to change browsers. It works only once, but anyone can use it, so keep it to yourself.
  seat-moved: Your seat has moved to another browser.
  link-spent: This seat link has already been used, or is incomplete. You can get a new one in the browser that now has the seat.
  class:
    title: Tables
    table: Table {count}
    under-way: Deal {count} is under way.
    over: The game is over.
    won: won
    unseated: "Without a table: {names}"
  about-seats: When someone has been away for half a minute, the others can give that seat to a bot, or to the same person in another browser. A bot can also stand in for someone who has not moved for a minute. You can always take your seat back from a bot.
  state: {here: here, away: away, bot-plays: a bot is playing, you: you}
  away: "Away: {names}"
  wants-seat: "Without a seat: {names}"
  give-to-bot: Let a bot play
  give-to: Give the seat to {name}
  take-back: Take my seat back from the bot
  say: Say
  phrase:
    bark: I bark!
    well-played: Well played!
    oops: Oops!
    your-turn: Your turn!
    moment: One moment.
    thanks: Thanks for the game!
passing:
  title: Pass one phone round
  about: Everyone plays on this phone, and each hand is covered between turns. Tap a seat to give it to a bot, or back to a person.
  seat: "{name}: {who}"
  person: a person
  bot: a bot
  teams: Partners sit opposite each other, or in every other seat.
  replaces: If you deal, the game that is being passed round now will end.
  pass-to: "Pass the phone: {name}"
  covered: The cards are covered, so that nobody else sees them.
  uncover: I am {name}. Show my cards
