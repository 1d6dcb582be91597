print:
  title: Print
  lead: Handouts that work in black and white. They follow the house rules that you choose.
  house-rules: "**House rules:** {rules}"
  corners: Card corners and the language follow your settings.
  no-such-theme: That link names a theme that is not here, so a mixed worksheet is chosen.
  bad-seed: A sheet number is a whole number from 1 to {most}. A code is printed on each page of a sheet, and looks like {code}.
  code-changed: Pore cannot give that sheet's answer key. The theme “{theme}” no longer gives the same puzzles, or the code is mistyped. Check the code, or upload the theme's file as it was when you printed.
  code-unchecked: Pore cannot be sure of that sheet's answer key. The code has no check digits, so it does not tell whether the theme “{theme}” has changed since. Choose the theme and the sheet number yourself, and compare the key's cards with the sheet.
  code-theme: That sheet's theme, “{theme}”, is not here. Check the code, or add the theme's file under “Present or share”, in “Your own”.
  unprintable:
    letters: "The handouts' font lacks these letters, so they print as boxes: {signs}"
    emoji: "These emoji and symbols are left out: {signs}"
    more: "{signs} and {count} more"
    note: Change the text, or fill the gaps by hand. On a screen, the PDF has the full text in a note beside each gap.
  paper: Paper
  no-such-lesson: That link names a lesson that is not in this browser, so a worksheet of puzzles is chosen.
  lesson:
    lead: The lesson's texts and questions in order, with room to answer, and a separate answer key.
    no-deals: A deal that is played at the table is left out.
    sheet: Worksheet
    key: Answer key
  foot: Sheet {code} · page {page}
  family:
    title: The family's map and timeline
    about: Where Pore's relatives are played and when they are first mentioned, on one page.
    download: Download the map and timeline
    file: pore-family
    foot: "Places are approximate, and borders are today's. Outlines: Natural Earth (public domain). Each game's page in Pore lists the sources of its dates."
  sheet:
    title: Rules sheet
    about: The ranking and the rules on one page, with our rulings kept apart from the source.
    file: pore-rules
    download: Download the rules
    account: From the source
    rulings: Our rulings, not tradition
    sources: The source is Pore's only known description, in Kurki-Suonio's card-game book, as one Finnish blog post retells it. Where it is unclear we had to decide. Dashed lines mark those rulings. The red suits are printed in outline.
  crib:
    title: Crib sheets
    about: Six pocket-sized sheets to cut from a page, with the ranking and this rhyme.
    file: pore-crib-cards
    download: Download the crib sheets
    heading: Pore
    play: "**Five tricks** win a deal. **Bark** with Pore or Rakki to bet a counter. Lead two or three of one rank as a **set**: an answer must beat every card."
    chain: "Chain: seven, K♣, K♠, trump."
  rhyme:
    trumps: "**Pystykorva** leads the pack, / **Pore**, **Rakki** at his back."
    ranks: "**Nine** and **ace** and **jack** and **six**: / these come next for taking tricks."
    suits: "Ranks the same? Then **clubs** go first, / **spades**, then **hearts**, and **diamonds** worst."
    sevens: "Lead a **seven**: trumps must yield. / **King of clubs** then takes the field."
  hint:
    trump: highest first
    suits: "**Suits** {order}"
    sevens: Only a higher seven or K♣ beats a led seven. With any other lead, these five are worthless.
    trick-card: below the trumps, highest first
    worthless: beat nothing (dashed line = our ruling)
  # For the rules sheet, where a rule has no title. `on` and `off` follow its house rule, or the chain.
  rule:
    plain-kings:
      on: K♠ and K♦ are worthless, except for K♠ in the king chain.
      off: K♠ and K♦ are worthless.
    trump-order: "The three trumps are {trumps}."
    trumps-on-top: They beat every trick card.
    rank-order: "The trick cards rank {ranks}."
    suit-order: "Suit only breaks a tie: {suits}."
    seven-feller: K♣, the seven-feller (seikankaataja), has no other power.
    silent-pystykorva: Nobody barks with Pystykorva.
    set-of-sevens:
      on: In a set of sevens, each counts as led and needs its own higher seven or K♣. The king chain applies card by card.
      off: In a set of sevens, each counts as led and needs its own higher seven or K♣.
    king-chain:
      on: "**House rule, the king chain:** with four hands, K♠ beats a K♣ that has felled a seven, and any trump beats that K♠. K♠ never beats a seven."
      off: "**House rule:** the king chain, a variant, is not in use."
    feller-holds:
      on: K♣ fells whichever seven is in front. After it, only the king chain can take the trick.
    worthless-set:
      on: "**House rule:** an unbeaten set scores even if all its cards are worthless."
      off: "**House rule:** an unbeaten set of nothing but worthless cards is void."
    last-seat-barks:
      on: "**House rule:** anyone may bark, even the last player."
      off: "**House rule:** the last player may bark only in reply."
  house:
    chain: {on: The king chain is on when four hands play., off: The king chain is off.}
    worthless_sets_score: {on: Worthless sets score., off: Worthless sets do not score.}
    last_seat_barks: {on: The last player may bark., off: The last player may bark only in reply.}
  worksheet:
    title: Worksheet
    lead: Puzzles with room to answer, and a separate answer key that gives the reasons.
    file: pore-worksheet
    heading: "Pore: {theme}"
    about: Sheet {code}. Cards were played from left to right. The red suits ♥ ♦ are in outline.
    name: Name
    theme: Theme
    basics: The basics
    mixed: A bit of everything
    count: Puzzles
    only: This theme has only {count}.
    seed: Sheet number or code
    use: Use
    another: Another
    same: This sheet's code, **{code}**, is printed on it. Type the code here later to get the same sheet and its answer key.
    download: Worksheet {seed}
  key:
    file: pore-key
    heading: "Answer key: {theme}"
    about: For sheet {code}.
    download: Answer key {seed}
  task:
    winner: "**Who wins this trick?**"
    tick: Tick the winner.
    circle: Circle your play.
    order: Write the cards in order, the strongest first.
    sort: "Write down each card's group: {groups}."
    why: Why?
    answer: Answer
    or: or
    not-yours: Your side did not win, so it gets nothing.
    left: You had {before}, which leaves {after}.
    with-bark: "{cards} with a bark"
    your-play: "Your play: {cards}."
    turn:
      lead: You lead, and {count} hands are playing.
      between: "{count} hands are playing, so you are not the last to play."
      last: You play last.
