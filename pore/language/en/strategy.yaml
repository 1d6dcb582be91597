ask:
  force: "**Win the deal within {count} tricks** whatever they play. A set counts as one."
  force-now: "**Win the deal in this trick.**"
  best: "**Which play is best?**"
strategy:
  your-game: "This is from your own game, where you played {play}. **Find a better play.**"
  both-hands: You play South and North.
  with-bark: "{cards} with a bark"
  stock: "Stock, from the top: {cards}"
  gone: "Good cards gone: {cards}"
  none-gone: No good cards are gone.
  forces: "{play} wins whatever they play."
  lets-go: After {play}, they can stop you.
  forced: The deal is yours, and nothing could stop you.
  see-why: See why
  refutation: How they stop you ({count}/{total})
  deal-lost: The deal is lost.
  out-of-tricks: That was the last trick allowed, and the deal is not won.
  lesson: Lesson
  decimal-point: "."
  count:
    behind: "{play} does not go in front."
    partners: "{play} leaves your partner in front."
    other-hand: "{play} leaves your other hand in front."
    last: "{play} takes the trick."
    none: The {total} unseen cards cannot beat {play}.
    one: 1 of the {total} unseen cards beats {card}.
    many: "{count} of the {total} unseen cards beat {card}."
    set: The whole set must be beaten.
  exact:
    right: "It wins the deal wherever the unseen cards are."
    less: "It wins the deal, but another sure play earns more counters."
    wrong: "It is not sure to win the deal now, but another play is."
  simulated:
    right: Bots played this deal out {layouts} times. On average, this did {amount} counters better than the next best play.
    wrong: Bots played this deal out {layouts} times. On average, this did {amount} counters worse than the best play.
  coach:
    right: By the coach's estimate it is the best play, or nearly so.
    wrong: By the coach's estimate there is a better play.
  paper:
    first-play: Circle your first play.
    tricks: "Tricks: {tricks}."
    hand: "{name}: {cards}."
    turn: "Playing order: {names}."
    line: "Trick by trick, against the best defence: {line}."
idea:
  spend-trump: {name: Timing a trump, about: Play it when it makes a difference.}
  save-feller: {name: Saving K♣, about: It is the one card that fells any led seven.}
  lead-sevens: {name: Leading sevens, about: "A seven is strong only as a lead, so pick its moment."}
  sets: {name: Building and breaking sets, about: "A set takes several tricks at once, or gives them away."}
  bark: {name: When a bark pays, about: Whoever wins the trick puts away the counter.}
  partner: {name: Playing for a partner, about: "The tricks are shared, so choose which hand takes each."}
  count: {name: Counting the cards, about: A card is as good as a trump once all that beat it are gone.}
  forest: {name: Avoiding the forest, about: "A side with no trick is in the forest, where a lost deal counts double."}
  thrift: {name: Saving good cards, about: Play the weakest card that does the job.}
  duck: {name: Letting a trick go, about: "It can save a good card, or change who draws first and leads."}
mistake:
  strategy:
    hands: a force puzzle needs two, three or four hands, but this has {count}.
    hand-size: the hand {hand} should hold {count:card}. Leave out the cards that it has played to the trick.
    too-deep: with {count} hands, a win can be proven within {most} tricks at most.
    too-much: proving the force puzzles of this file takes more than {most} positions. Split the file.
    reshuffle: the stock could run out within so many tricks. Allow fewer.
    short-stock: up to {count:card} can be drawn within these tricks. List that many in the stock.
    not-forced: the deal cannot be forced within {count:trick}. The defence can stop every play.
    answer: the answer is {answer}, but the right plays are {plays}.
    few-gone: list the cards that are gone, beginning with the {count:card} that won tricks.
    many-gone: so many cards are gone that too few are left for the other hands.
    other-hand: only the table two-double has an other_hand.
    not-legal: "{play} cannot be played here."
    no-sure: no play is sure to win the deal in this trick, so the puzzle is not exact.
    no-best: name the plays that pass, as best.
    figures: a simulated puzzle needs layouts, and in behind a figure for each of {plays}.
