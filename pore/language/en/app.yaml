language: English
back: Back
close: Close
continue: Continue
nav:
  pages: Pages
  home: Home
  learn: Learn
  puzzles: Puzzles
  table: Play
  rules: Rules
  family: Family
  teach: Teach
  progress: Progress
  join: Together
  cards: Real cards
ranking:
  button: Ranking
  title: The ranking
settings:
  title: Settings
  indices: Card corners
  letters: A K Q J
  numbers: 1 13 12 11
  about-indices: Finnish packs usually print numbers instead of letters.
  four_colours: Four-colour suits
  about-four_colours: Green clubs and blue diamonds are easier to tell from spades and hearts.
  french_suits: French suits in Karnöffel
  about-french_suits: Clubs, spades and diamonds in place of its acorns, leaves and bells.
notice:
  failed: Something went wrong on this page. Everything you have saved is safe.
  slow: This is taking a while. Check the connection and that JavaScript is allowed, and then reload the page.
  offline: Reconnecting… Keep this tab open so that your game stays safe.
  ignored: Your last tap did not count, because Pore was still busy with the one before it.
  refused: This browser is out of room, or does not let Pore save. You can go on, but what you do now may be gone once you reload or close this tab.
  no-such-page: There is no page at this address, so here is the home page.
  damaged: Some saved data was damaged. It has been set aside unchanged, and the rest is as you left it.
  newer: Some saved data comes from a newer version of Pore. It has been set aside unchanged.
refusal:
  many-tabs: "This server is full: it has room for {most} open tabs at a time. Keep this page open, and you will get in when there is room."
  no-memory: "This server is full: all {most} MB of its memory for visitors is in use. Keep this page open, and you will get in when there is room."
  large-message: This browser tried to send more than {most} MB at once, which is too much for the server. Nothing that you have saved has changed. Reload the page to go on.
  large-storage: This browser holds more than {most} MB of Pore's data, which is too much for the server. Nothing that you have saved has changed.
  unknown-host: Pore cannot be opened at the address {name}. Use the computer's IP address instead. If you run this server, you can allow the name with STREAMLIT_SERVER_ALLOWED_HOSTS.
home:
  welcome: Welcome back
  title: The card game where a six beats a king
  lead: Pore comes from a Finnish book, and belongs to Europe's oldest family of card games. Learn it in ten minutes, by playing.
  play: Play a game
  today: Today
  passed-game: Back to our game on one phone
rules:
  title: The rules of Pore
  in-short: Everyone holds three cards and plays one to each trick. Take five tricks to win the deal and put away one of your 12 counters. The first side with none left wins the game.
  sources: Pore's only known description is in Kurki-Suonio's card-game book, which we know through one Finnish blog post. That is our source, and its rules are marked **From the source**. Where it leaves a gap or is unclear, we had to decide. Those rules are marked **Our ruling**, and are not tradition.
  overview: In short
  read: Read the rules
  chapters: Chapters
  no-such-chapter: The rules have no such chapter.
  search: Search the rules
  try: seven, K♣…
  find: Find
  found: "Rules found: {count}"
  none-found: No rule has those words
  search-help: Try one word, such as seven, bark or counter, or a card, such as KC.
  in-lab: Try it in the trick lab
  return: Back to the rule
  account: From the source
  ruling: Our ruling
  house-rule: House rule
  why: "**Why:** {why}"
  example: "**Example:** {example}"
  finnish: The Finnish text of this app was written by a language model, and has not been read by a native speaker.
