# Under a rule: `why` is the reason for a ruling of ours; `example` goes with content/examples.py;
# `danish` is what Danish Brus does instead.
danish:
  differs: "**Danish Brus differs:** {how}"
  link: Danish Brus, Pore's likely source
chapter:
  cards: The cards
  trick: A trick
  sevens: Sevens
  sets: Sets
  deal: A deal
  barking: Barking
  game: Counters and score
  tables: Four ways to play
rule:
  pack:
    title: A pack of 36
    text: Take the tens, fours, threes and twos out of an ordinary pack. Nine cards of each suit remain.
    example: All the hearts.
  free-play:
    title: Any card may be played
    text: There is no trump suit. You never have to follow suit, and you never have to trump.
    example: A heart is led. Any of these three may answer it.
  trump-order:
    title: Three trumps
    text: "Only three cards are trumps. From the highest down: {trumps}."
  trumps-on-top:
    title: Trumps beat trick cards
    text: Even the lowest trump beats the highest trick card.
  rank-order:
    title: Trick cards, by rank
    text: "Below the trumps come the trick cards: {ranks}. Rank counts before suit."
  suit-order:
    title: Suits break ties
    text: Between two trick cards of one rank the higher suit wins. The suits rank {suits}.
  worthless:
    title: Worthless cards
    text: Fives, queens and all eights but Rakki beat nothing, not even each other.
  plain-kings:
    title: K♠ and K♦ are worthless
    text: These two kings have no power. The one exception is K♠ in the king chain, a variant.
    why: The source gives them no power, and its example counts the black kings as worthless.
  highest-wins:
    title: The highest card wins
    text: Each hand plays once. Unless a seven is led, the highest trump or trick card takes the trick.
  clockwise:
    title: Play goes clockwise
    text: After the lead, the turn passes to the left.
    why: The source deals clockwise and names no other direction.
    example: You lead at a table of four. Your left-hand opponent plays next, then your partner, then your right-hand opponent.
  void-trick:
    title: A void trick
    text: A trick with only worthless cards is void. It is discarded, and nobody scores.
  seven-led:
    title: A led seven
    text: A seven that opens the trick can be beaten only by a higher seven or K♣. Not even the trumps beat it.
  higher-seven:
    title: Seven against seven
    text: When a seven is led, a seven of a higher suit beats it. The suits rank {suits}.
  seven-not-led:
    title: A seven that comes too late
    text: Sevens are worthless after any other lead, even a worthless one.
  seven-feller:
    title: The seven-feller
    text: K♣ beats, or “fells”, a led seven. Its Finnish name is seikankaataja.
  idle-feller:
    title: Nothing to fell
    text: K♣ has no other power. Unless a seven opened the trick, it is worthless.
  feller-holds:
    title: The seven-feller stays in front
    text: K♣ fells whichever seven is in front. No seven beats it afterwards, and trumps and trick cards stay powerless.
    why: K♣ beats even 7♣, and the relatives Danish Brus and Voormsi play it this way.
  king-chain:
    title: The king chain
    text: In this optional variant for four hands, K♠ beats a K♣ that has felled a seven, and any trump beats that K♠. K♠ never beats a seven.
  chain-order:
    title: The chain goes in order
    text: A card does nothing if it is played before the one it could beat. Other cards played in between do not break the chain.
    why: The source describes the chain as one card answering another.
  set-lead:
    title: Leading a set
    text: Two or three cards of one rank may be played together. That is a set.
  set-beat-all:
    title: Beat them all
    text: To take a set, an opponent must beat every card in it.
  set-tricks:
    title: Every card is a trick
    text: Each card of the winning play counts as a trick, worthless ones too.
  set-printed-rank:
    title: Only the leader starts a set
    text: The cards must have the same printed rank, so Rakki goes with any eight. Only the leader may start a set, and never has to.
    why: Voormsi and German Bruus have sets too, and we follow them.
    example: These may not be led together. Both are trumps, but one is a jack and the other a king.
  set-follow:
    title: Answer with as many cards
    text: Every other hand plays as many cards as were led, of any ranks.
    why: Voormsi and German Bruus have sets too, and we follow them.
    example: This is not allowed. A pair must be answered with two cards.
  set-pairing:
    title: Card against card
    text: An answer goes in front only if each of its cards beats a different card of the play in front. Two hands never add their cards together.
    why: In Voormsi each led card must be beaten by a different card.
  set-of-sevens:
    title: A set of sevens
    text: Every seven of the set counts as led, and each needs its own higher seven or K♣. The king chain applies card by card.
    why: The source does not mention it. This way, the rules for sevens and for sets both still apply.
  worthless-set:
    title: A worthless set scores
    text: An unbeaten set scores even if all its cards are worthless. With this house rule off, it is void.
    why: The source lets worthless cards score in sets, but its only example holds a trump.
  dealing:
    title: Three cards each
    asked: Who deals, and how many cards?
    text: The dealer gives everyone three cards, clockwise, starting with their own hand. The turn to deal moves the same way.
    example: Four hands take 12 cards. The other 24 are the stock.
  who-leads:
    title: Who leads
    text: The first dealer is drawn by lot. The hand on the dealer's left leads first. After that the winner of each trick leads, and after a void trick the same hand leads again.
    why: The source does not say who leads, so we follow most of the related games.
    danish: The dealer leads, according to pagat.com. Wikipedia's version agrees with us.
    example: Your right-hand opponent deals, so you lead. The trick is void, so you lead again.
  keep-and-draw:
    title: Keep, discard, draw
    text: The winner keeps their own winning cards in front of them, and the rest are discarded. Everyone then draws back to three, the winner first.
    example: You win with a nine. It stays in front of you to mark the trick, and you draw first.
  reshuffle:
    title: A new stock
    text: When the stock runs out, the discards are shuffled to make a new one.
    example: Four hands empty the stock in six tricks of single cards. A discarded trump can then come round again.
  draw-order:
    title: How hands are refilled
    text: The trick is discarded first. Then each player in turn, clockwise, draws back to three. After a void trick the leader draws first. The discards are shuffled only when someone must draw from an empty stock. Won cards stay out until the next deal.
    why: The source says only that the winner draws first.
    example: You win with a pair. You draw both your cards before the hand on your left draws any.
  five-tricks:
    title: Five tricks win the deal
    text: The first player or team to have five tricks wins the deal.
  past-five:
    title: More than five
    text: You may lead a set however many tricks you have. Going past five tricks earns nothing extra.
    why: The source names no limit and no reward.
  bark:
    title: I bark!
    text: "If you hold Pore or Rakki, you may open your turn with “Minä haukun” (I bark). It is a bet: whoever wins the trick, you or someone else, earns a counter."
  silent-pystykorva:
    title: Pystykorva never barks
    text: Nobody may bark with the highest trump.
    example: This bark is not allowed.
  bark-too:
    title: I bark too!
    text: After a bark with Rakki, the holder of Pore may say “Minäkin haukun” (I bark too), for two counters.
  bark-with-card:
    title: Bark as you play it
    text: You bark as you play Pore or Rakki, alone or in a set. It is always optional, and you may bark even if you hold Pystykorva.
    why: The source speaks only of holding the card. We tie the bark to the play, so that everyone can see it was allowed.
    danish: A higher trump must be neither played yet nor in your own hand. So you cannot risk K♥ if you hold J♣ or it has been played.
    example: This bark is not allowed, even with Pore in the hand.
  bark-must-head:
    title: Bark only if you go in front
    text: You may bark only if your play goes in front, which means that it is the best in the trick so far.
    why: This is stricter than the source. A bark is a bet that this play wins. Without the limit, you could bark with a beaten card and earn a counter when your partner wins.
    example: Pore may not bark here, because Pystykorva is already on the table.
  bark-stake:
    title: One counter for each bark
    text: Each bark is worth one counter, and you can bark only once in a turn. The side that wins the trick puts away one counter for each bark in it.
    why: This one rule agrees with every number in the source.
  last-seat-barks:
    title: The last player may bark
    text: Anyone may bark, although the last player in a trick risks nothing. With this house rule off, the last player may bark only if someone else has barked.
    why: The source lets any player bark at the start of their turn.
    danish: The last player may never risk a card, not even in answer to another risk.
  deal-counter:
    title: A deal earns a counter
    text: Each side starts with 12 counters, and the first to run out wins the game. A won deal earns one.
  forest:
    title: Into the forest
    text: An opponent who took no trick “went into the forest” (meni metsään). The deal then earns two counters.
  forest-of-three:
    title: The forest with three players
    text: One opponent without a trick is enough, and the forest never pays more than two.
    why: The source speaks of one opponent only.
    danish: A deal counts double only if you take the first five tricks, so neither opponent may have one.
  final-score:
    title: The final score
    text: The winner gets a point for each counter that the others have left. Each loser gets a minus point for each of their own, except in a game between two people.
  put-away:
    title: Earning means putting away
    text: When you earn a counter, you put away one of your own twelve.
    why: The source says “take” in one place and “put away” in another. Since running out wins, both must mean the same.
    example: You have 12 counters and win a deal. Now you have 11.
  sudden-end:
    title: The last counter ends it
    text: The game ends the moment a side has no counters, even in the middle of a deal. Any extra counters earned do not count.
    why: The source says that whoever runs out has won, and says nothing about finishing the deal.
    example: You have one counter left and win a trick with two barks in it. You have won the game, and the second counter does not count.
  short-games:
    title: Shorter games
    text: You can start with fewer counters, or play a single deal. In a single deal each side scores the counters it put away.
    why: We added these for learners. A full game takes about 60 tricks.
    example: In a game of four counters, two deals won with the opponent in the forest are enough.
  tables:
    title: Two, three or four
    text: The main games are four players in two teams, and three each alone. Two can play with one hand each, or with two hands each as if they were four.
    example: Your partner has three tricks and you have two. Your team has won the deal.
  seating:
    title: Who sits where, and who sees what
    text: Partners sit opposite each other and share tricks and counters, but do not see each other's cards. With two hands each you see both of yours, and play each in its turn.
    why: The source names the four ways to play but gives no details.
    example: With two hands each, a trick goes you, your opponent, your other hand, their other hand.
