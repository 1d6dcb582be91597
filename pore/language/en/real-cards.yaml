pad:
  title: Score pad
  players: Players
  player: Player {count}
  dealer: "Dealer: {name}"
  left: "{count:counter} left"
  how: Tap what a side has won. A deal earns one counter, or two if an opponent took no trick (Forest). Each bark earns one.
  earn: {deal: Won deal, forest: Forest, bark: Bark}
  told:
    deal: "{name} won the deal, and put away {count:counter}."
    forest: "{name} sent an opponent into the forest, and put away {count:counter}."
    bark: "{name} won a bark, and put away {count:counter}."
  won: That wins the game.
  this-game: "This game: {points}"
  evening: "Totals after game {count}: {points}"
  next-game: Next game
  judge: Who wins?
  back: Back to the score pad
  seating:
    teams: Name the players clockwise. 1 and 3 play against 2 and 4.
    alone: Name the players clockwise. Each plays alone.
  who-deals: Who deals now
  save: Save
  done: Done
  long-name: A name has at most {most} characters.
  new-evening: A new evening
  clears: This wipes the game in progress and the evening's totals. The names stay.
  keep: Keep the score
  clear: Wipe it
  full: The pad is full. Begin a new evening under Players.
script:
  title: Teach friends
  heading: Pore in five minutes
  lead: For you and three friends, with an ordinary pack. Each part takes a minute. Read it out, and lay out the cards shown.
  pack:
    title: The pack and the aim
    say: Take out the tens, fours, threes and twos. Partners sit opposite each other. Everyone holds three cards and may play any of them, since nobody follows suit. The first side to win **five tricks** wins the deal.
  ranking:
    title: What wins
    say: "Three cards are on top: **{trumps}**. Below them the order is **{ranks}**, and between equals the suits rank {suits}. The other cards are worthless, except as the next part explains. A trick with only worthless cards is thrown away."
  sevens:
    title: Sevens
    say: A seven is worthless, **unless it is led**. Then only a seven of a higher suit beats it, or K♣. Not even the three top cards do.
  deal:
    title: Play a deal with open cards
    say: Deal three each, clockwise, starting from the dealer. By our ruling the player on the dealer's left leads. A trick's winner lays their own card in front of them, draws first and leads next. The other cards are discarded, and shuffled when the stock runs out.
  extras:
    title: Counters, barks and sets
    say: Each side has 12 counters, and wins by getting rid of them. Win a deal and you put away one, or two if the others took no trick. As you play K♥ or 8♠ you may say **“I bark”**, and whoever wins that trick puts away one. You may also lead two or three cards of one rank. Each counts as a trick, unless someone beats them all.
  begin: Keep the score
  cribs: Print crib sheets
