noun:
  stick:
    one: stick
    many: sticks
  match:
    one: match
    many: matches
  rung:
    one: rung
    many: rungs
  stroke:
    one: stroke
    many: strokes
  cross:
    one: cross
    many: crosses
  stake:
    one: stake
    many: stakes
  waiting:
    one: waiting
    many: waiting
  player:
    one: player
    many: players
news:
  your-choice: Your choice
  to-decide: '{name} to decide'
  automatic: You have only one possible move
table:
  select-card: Select a card
  refused: '{name}, not allowed now'
  known: 'Known cards: {name}'
mistake:
  link:
    players: The link asks for “{value}” players. It takes a number, such as players=4.
    length: The link asks for the length “{value}”. It takes deal or full.
record:
  fault:
    not-on-offer: Move {move}, {text}, cannot be made. The possible moves are {moves}.
    game: '{cause}'
    players: '{cause}'
  wanted:
    game: the id of a game, such as alkort
    players: a whole number, such as 4
relative:
  passed: You passed, as none of your cards could win.
  leads-passed: The lead skipped {names}, who had nothing to lead.
  points-wait: Points are written down when you lose a trick or the deal ends.
  you: you
  about: '{name}: rules and history'
  wins: '{cards} won.'
  draw: A draw
  shared: 'A shared win: {names}'
  left: '{figures} left'
  with-risk: '{cards}, with a risk'
  exposed: 'Face up: {cards}'
  counts-as: 'Four of a rank: {cards} = {best}'
  chosen:
    one: 'Chosen suit: {suits}'
    many: 'Chosen suits: {suits}'
  setup:
    games: Games
    more: "{count} more games"
    about: Play Pore, or one of its ten relatives.
  bet:
    bark: Risk it!
    bark-too: Risk too!
    barks: I risk it!
    barks-too: I risk too!
  gain:
    up: '{name}: +{amount}.'
    down: '{name}: {amount} off.'
  risk:
    brus: 'Select K♥ or 8♠ to risk it: the side that wins the trick puts away a stick.'
    icelandic-brus: 'Select K♥ to risk it: you get 1 rung if it wins, and the opponents 2 if their J♣ beats it. If you lead it, 2 and 3.'
  offer:
    set-lead: 'Select one card, or several of a rank: each is a trick.'
    set-answer: Select as many cards as were led. You must beat them all to win.
    turn: Play a card, or turn it face down. The opponents then run (give up) and pay 1 stake, or look and play for 1 more.
    trade: 'Your five is a trader: tap a card of its suit below to buy it.'
    take: With no chosen jack or better, you may swap your hand for the unseen stock.
  ask:
    no-choice: You have nothing to choose. Everyone is asked, so that nobody can tell who has a choice.
    will-seize: If you hold three of a rank before a lead in this deal, will you seize the lead with them? The others do not see your answer.
    must-keep: The cards that you took have no top cards either. You have used a trader to buy one, so you must keep them.
    exchange: You hold no card that beats a led eight. You may show your hand, keep one card and take the stock. Select the card to keep.
    show: Partners show each other their highest card. Select one of your highest.
    claim-lead: You hold three of a rank. Lead them now, for three tricks? If you wait, another player with three may seize the lead.
    seize-lead: You hold three of a rank, so you may seize the lead with them. They win three tricks, unless someone beats them all.
    buy-old-one: Your {given} may buy an Old One, one of the five best cards. Tap it below.
    trade-ten: Your {given} may buy a turned card of its suit, which is a chosen one. Tap the card below.
    look-or-run: The lead lies face down. Look, and the deal is worth 1 stake more. Run, and you give it up for 1 stake and any earlier raises.
    march: 'The first five tricks: a Jann! Stop and win 10 stakes, or march for all nine. You then win 30, or lose 30 if you drop a trick.'
    vol: 'The first five tricks: a vol! Stop and erase 2 strokes, or play on to erase 3 for all nine, but only 1 if you drop a trick.'
    lone-vol: 'A vol by you alone! Stop for 2 crosses, or play on: 4 crosses for nine alone, 3 strokes with your partner’s help, and 1 stroke if you lose a trick.'
    last-chance: A face-up card will go with the stock. Tap one below to buy it first with your {given}.
    pick: One of these face-up cards comes with the stock. Tap the one that you want.
    no-stikkar: The cards that you took have no top cards either. Which cards will you play with?
    demand: As Pope, you may demand a seven from one player and the highest card from the other. You give back any cards you like. Who gives the seven?
    give-seven: The Pope demands a seven from you. Select one. You will get a card back.
    give-highest: The Pope demands your highest card. Select one of your highest. You will get a card back.
    give-back: Select any card to give back for one that you received.
  call:
    pass: Pass
    seize: Seize the lead
    exchange: Keep {card}
    show: Show {card}
    demand: 'Seven: {name}'
    give: Give {card}
    trade: Buy {card}
    turn: Turn {card}
    look: Look
    run: Run
    play-on: Play on
    stop: Stop
    take: Take the stock
    pick: Take {card}
    keep: Keep these
    swap-back: Swap back
    keep-both: Keep both
    ready: Continue
    claim: I will seize it
  answer:
    will-seize:
      pass: I will not
    claim-lead:
      seize: Lead all three
      pass: Not now
    seize-lead:
      pass: Not now
    exchange:
      pass: Play with these
    buy-old-one:
      pass: Do not buy
    trade-ten:
      pass: Do not buy
    last-chance:
      pass: Do not buy
    demand:
      pass: Neither
    march:
      play-on: March
  refusal:
    first-seven: This seven may not be led to the first trick of a deal.
    outcome-card: This card is never played. It decides a deal that ends with five tricks each.
    never-played: This card is not in the ranking, so it is never played.
    sevens-first: The leader lays down any sevens first.
    seven-on-lead: A seven is played only when you have the lead. It is then a trick by itself.
    must-beat: You may play only a card that beats the best one on the table.
    trade-first: A trader cannot be led while it has a card to buy.
    play-twice: You play twice to each trick, and would have too few cards left.
    jack-must-fall: An opponent’s K♥ is in front, so you must play J♣.
  reminder:
    peeked: 'Dealer saw: {cards}'
    muk: 'Múk: {side}'
    carried: The deal’s winner puts away {count:stick} extra
    raised: Raised by {count:stake}
    march: 'Marching: {side}'
    playing-on: 'Playing for nine: {side}'
    pope: 'Pope: {name}'
    owed: This card goes to {name}
    exactly: "To win: exactly {count:point}"
  why:
    deal: The deal is won with {count:trick}.
    clean-deal: The deal is won without losing a trick, which counts double.
    run: A múk, winning the first five tricks, scores for each trick won in a row.
    outcome-card: At five tricks each, K♣ wins the deal.
    risk-stood: The risk paid off.
    smacked: 'The risk failed: another side took the trick.'
    two-risks: Two cards were risked, and both count for the trick’s winner.
    carried: The drawn deals before it count too.
    dare-stood: "K♥ or 8♠ was dared: played while the card just above it was unseen. No opponent beat it."
    struck: A dared card was beaten by the card just above it.
    two-dares-stood: One side dared both 8♠ and K♥, and got away with it.
    two-dares-struck: One side dared both 8♠ and K♥, and J♣ beat them.
    daring-strike: K♥ beat the dared 8♠, and won its own dare too.
    counterstrike: K♥ beat the dared 8♠, and J♣ beat K♥.
    cut: That scores for the dealer’s side.
    round-stood: K♥ was risked on the lead, and nobody beat it.
    round-beaten: K♥ was risked on the lead, and lost to J♣.
    risk-beaten: The risked K♥ lost to J♣.
    jann: 'A Jann: the first five tricks.'
    ran: Whoever runs gives up the deal.
    march: The march took all nine tricks.
    march-broken: The march failed.
    raises: Each look made the deal worth more.
    vol: 'A vol: the first five tricks.'
    vol-lost: They played on and lost a trick, so the vol is only an ordinary win.
    nine: All nine tricks!
    lone-vol: One player took the first five tricks alone.
    lone-nine: One player took all nine tricks alone.
    cross: Three strokes are cleared, and both sides start afresh.
    monks-cross: 'A monk’s cross: three strokes cleared before the others erased one.'
    tricks: Each trick is worth a point.
    king-stood: K♥ was risked while J♣ was still unseen, and it won.
    three-over-jack: K♥ was beaten, and then 3♦ took the trick.
    jack-over-king: J♣ beat an opponent’s K♥.
    three-over-king: 3♦ beat K♥.
    fifth-trick: The fifth trick earns a point.
    further: Each trick after the fifth earns a point.
    first-five: The first five tricks earn one more.
  noted:
    declined:
      you: You let the chance go.
      other: '{name} let a chance go.'
    traded:
      you: You bought {last} with {first}.
      other: '{name} bought {last} with {first}.'
    showed:
      you: You showed your partner your highest card, {cards}.
      other: '{name} showed {cards}.'
    showed-hidden:
      you: You showed a card.
      other: '{name} showed a card.'
    exchanged:
      you: You showed {cards}, kept one and took the stock.
      other: '{name} showed a hopeless hand, {cards}, kept one card and took the stock.'
    lead-passed:
      you: You had nothing to lead, so the lead passed on.
      other: '{name} had nothing to lead, so the lead passed on.'
    outcome-card:
      you: Nothing is left to play, and you hold {cards}.
      other: Nothing is left to play, and {name} holds {cards}.
    seized:
      you: You seized the lead with {cards}.
      other: '{name} seized the lead with {cards}.'
    cut:
      you: You cut {cards}, so the pack was shuffled again.
      other: '{name} cut {cards}, so the pack was shuffled again.'
    turned:
      you: You led {cards} face down.
      other: '{name} led {cards} face down.'
    turned-hidden:
      you: You led face down.
      other: '{name} led face down.'
    ran:
      you: You ran, giving up the deal.
      other: '{name} ran, giving up the deal.'
    looked:
      you: 'You looked: it is {cards}. The deal is worth 1 stake more.'
      other: '{name} looked: it is {cards}. The deal is worth 1 stake more.'
    four-of-a-rank:
      you: 'You announced four of a rank: each counts as {last}.'
      other: '{name} announced four of a rank: each counts as {last}.'
    took-stock:
      you: You took the stock.
      other: '{name} had no top cards, and took the stock.'
    took-hand:
      you: You took the discarded hand.
      other: '{name} had no top cards, and took the discarded hand.'
    swapped-back:
      you: You swapped back.
      other: '{name} swapped back.'
    kept-both:
      you: You kept both lots of cards.
      other: '{name} kept both lots of cards.'
    picked:
      you: You get {cards} with the stock.
      other: '{name} gets {cards} with the stock.'
    no-tax:
      you: You demanded nothing.
      other: '{name}, the Pope, demanded nothing.'
    demanded:
      you: You demanded a seven from {other}.
      other: '{name}, the Pope, demanded a seven from {other}.'
      to-you: '{name}, the Pope, demanded a seven from you.'
    no-seven:
      you: You had no seven.
      other: '{name} had no seven.'
    gave:
      you: You gave {cards} to {other}.
      other: '{name} gave {cards} to {other}.'
      to-you: '{name} gave you {cards}.'
    gave-hidden:
      you: You gave a card to {other}.
      other: '{name} gave a card to {other}.'
    deposed:
      you: You are no longer Pope.
      other: '{name} is no longer Pope.'
    elected:
      you: You are Pope, with {count:trick} in three deals.
      other: '{name} is Pope, with {count:trick} in three deals.'
    own-king:
      you: You beat your own side’s K♥ with J♣, which loses the game.
      other: '{name} beat their own side’s K♥ with J♣, which loses the game.'
    muk: '{side}: a múk, the first five tricks! Play on until the run is broken.'
    undecided: Nothing is left to play, and nobody has won. The same player deals again.
    drawn: Nobody has five tricks. The next deal’s winner puts away {count:stick} extra.
    scratched: '{side}: not one rung, so the winners may scratch the losers’ heads.'
    hanged: '{side}: “hanged”, which means losing after leading 4–0.'
    upturned: 'The first cards were dealt face up: {cards}. The lowest makes {suits} the chosen suit.'
    one-suit: The cards turned up were all of one suit, {cards}, so there was a new deal.
    turned-up: "{cards} were turned up from the stock, so the chosen suits are {suits}."
    march: '{side}: a march for all nine tricks, with 30 stakes on it.'
    bottom-card: The stock’s bottom card was {cards}.
    playing-on: '{side}: playing on for all nine tricks.'
    cancelled: '{side}: {count:cross} cancelled by it.'
    annulled: '{side}: every trick, so the deal is cancelled and its points are lost.'
    entered: '{side}: {count:point} written down.'
    bounced: That is too many, so the score bounces back to {count}.
  final:
    single-deal: In a single deal, the points are what each side scored in it.
    brus: The losers pay a point for each stick that they have left.
    karnoffel: Each deal is a point, and five win the game.
    bruus: Twelve matches win the game.
    braus: Six strokes win the game.
    alkort: The most points after eight deals win. If it is a tie, play goes on.
    icelandic-brus: The winners get a point for each rung that the losers have left, and one more for a 5–0 or a hanging.
    voormsi: 'The first to reach the target exactly wins: nine points, or twelve among three players.'
    treikort: Each trick in nine deals is a point. The Pope wins a tie.
    knuffeln: The score is the stakes won and lost in eight deals. If it is a tie, play goes on.
    styrivolt: After twelve deals, a cross counts three points and an erased stroke one. If it is a tie, play goes on.
