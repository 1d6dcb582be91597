family:
  title: The Karnöffel family
  lead: "Meet Pore and its relatives: {count} games, from the Alps to Greenland. In all of them a few named cards **rank far above their usual place**, and nearly everywhere **a led seven has special power**, though not in Icelandic Brús."
  playable:
    title: "{count} relatives to play"
    lead: Whole games against bots, at the same table as Pore. Each has its full rules, a short lesson and a crib sheet to print.
    go: Play {count} of them
  start:
    rules: Rules
    play: Play
    watch: Watch a deal
    learn: Learn
    crib: Crib sheet (PDF)
  rules:
    title: The rules
    lead: The rules are in our own words, and the numbers point to their sources. Where the sources leave a gap or are unclear, we had to decide. Those rulings are marked, and are not tradition.
    rulings: Our rulings
    shared: In all the relatives
    variants: Variants, not played here
    chapter:
      cards: Players and cards
      deal: The deal
      exchange: Exchanges
      trick: A trick
      sets: Sets
      risks: Risks
      turning: Playing face down
      pope: The Pope
      score: Scoring
  crib:
    file: crib
    order: Strongest first
    sources: "Sources: {sources}. Cards marked = are equal. The red suits are printed in outline."
  origin:
    title: Where Pore comes from
    facts: Fact
    judgement: Anthony Smith's view
    inferences: Our inference
  lesson: Take the lesson
  gap: not known
  inferred-branch: Our inference
  inferred-member: Placed here by us
  in-copy: we read some or all of it in a copy
  others: Two more cousins
  no-such-game: That link leads to a game that is not here. These are the ones we know.
  no-such-view: That link leads to a view that is not here. This is the whole family.
  view:
    label: The family's pages
    overview: The games
    rankings: Rankings
    compare: Same cards
  map:
    label: Where the games are played
    of: "Map: {place}"
    credit: "Tap a name to read about the game. Places are approximate, and borders are today's. Outlines: Natural Earth (public domain)."
  branches:
    short: Branches
    title: Four branches of the family
    lead: The games differ in how many suits are “chosen” to have special cards. The sources show which games are alike, but not which came from which.
  branch:
    one:
      name: One chosen suit
      text: One suit has the special cards.
    two:
      name: Two chosen suits
      text: Two suits have special cards, below five permanent top cards.
    fixed:
      name: Fixed ranks
      text: No suit is chosen. The same cards are always on top.
    four:
      name: All four suits
      text: Every suit has special cards. Wherever we know the top cards, J♣ and K♥ are among them.
  timeline:
    short: Timeline
    title: Six centuries of cards
    lead: The first mentions known to us. A game may be much older than its first mention.
    not-known: first mention not known
  slides:
    top: The strongest cards, from left to right
    left-out: Weaker cards are not shown. In most games a led seven has rules of its own.
    ask: Which card wins in each game?
    suits: "The card on the left was led. Games that choose a suit have chosen {first}, and those that choose two also {second}."
  method:
    title: How we know
    text: The rules of the playable games come from pagat.com and Wikipedia, which we read in full. Other pages, and David Parlett's Penguin Book of Card Games, we have seen only in part. So “not known” means that we have not seen it, not that no source has it. Each game's page cites its sources, says where they disagree, and marks our own inferences. Q stands for the Ober and J for the Unter of German and Swiss packs.
  entry:
    place: Place
    first: First mention
    branch: Branch
    players: Players
    pack: Pack
    hand: Hand
    no-ranking: We have not seen this game's whole ranking, so we cannot say who wins its tricks.
    try: Try the same trick in every game
    play: How it is played
    background: Background
    notes: Research notes
    our-gloss: "{gloss} (our translation)"
    names: Names
    barking: Barking
    chosen: The chosen {rank}
    conflicts: Where sources disagree
    ours: Our own inferences
    gaps: Not known to us
    sources: Sources
    more: The game and its sources
  rankings:
    title: Rankings side by side
    lead: The strongest card is on the left. Overlapping cards also rank from left to right, unless they are marked equal. We have not seen the whole ranking of {games}.
    chosen-led: "{chosen} chosen, {led} led"
    other-led: "{chosen} chosen, {led} led"
    two-chosen: "{chosen} and {other} chosen"
    equal: equal
    beyond: Sevens and other special rules
    names: One card, many names
  result:
    void: nobody
    unknown: not known
    unplayable: no trick
