preview:
  learn: Learn Pore, the Finnish card game, in short lessons where you play the cards.
  puzzles: Who wins this trick? Puzzles on the card game Pore, each with its reason.
  table: Play Pore and ten related card games against bots, with a coach.
  rules: All the rules of Pore, the Finnish card game in which a seven can beat the best trump.
  family: Pore's relatives on a map, back to Karnöffel, which was first recorded in 1426.
  teach: Lesson plans, slides and handouts for teaching the card game Pore to a room.
  progress: What you have learnt of the card game Pore, and what to practise next.
  join: Join your class, or your friends' table, for the card game Pore.
  cards: A score pad for playing Pore with real cards.
opening:
  loading: Pore is loading…
  kept: Pore is loading. No need to tap again.
  stalled: Waiting for the network. The download will go on where it stopped.
  cannot-run: This browser cannot run Pore here, because WebAssembly is switched off or too old. Update the browser or try another. On an iPhone, Lockdown Mode switches it off.
  stopped: Pore has stopped. Reload the page to go on. Everything you have saved is safe.
  too-old: This browser is too old for Pore. It needs Safari 16.4, Chrome 111 or Firefox 121, or a later version. Update the browser, or open this address on another device.
device:
  works-offline: Works without a network.
  install: Install the app
  add: Add to Home Screen
  why: Safari erases what a site has saved if you do not visit it for seven days. An app on the Home Screen keeps it.
  step-save: "**1.** The app starts empty, so first save a file. It holds your progress, your game in progress and your own lessons."
  step-add: "**{number}.** Tap Safari's **Share** button, and then **Add to Home Screen**."
  step-open: "**{number}.** Open Pore from its new icon."
  step-import: "**3.** Open Pore from its new icon, tap **Bring your progress from Safari**, and import the file."
  save: Save my progress
  bring: Bring your progress from Safari
