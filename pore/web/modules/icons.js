import { sketch } from "./dom.js";

const TICK = "M5 12.5l4.5 4.5L19 7.5";
const CROSS = "M6 6l12 12M18 6L6 18";

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  brand: "M4 2.5L9.5 7h5L20 2.5 21 13l-9 8.5L3 13zM8.5 12v.5M15.5 12v.5M11 16.5h2",
  close: CROSS,
  counter: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8z",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  down: "M12 5v13M6.5 12.5L12 18l5.5-5.5",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  family: "M12 3v6M5 15V9h14v6M12 9v6M3 15h4v5H3zM10 15h4v5h-4zM17 15h4v5h-4z",
  teach: "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
  forward: "M9.5 5l7 7-7 7",
  redo: "M16 5l4.5 4.5L16 14M20 9.5H9a5 5 0 000 10h4",
  more: "M5 12v.2M12 12v.2M19 12v.2",
  coach: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  hand: "M8 13V6M12 12V3.5M16 13V6M4.5 12c0 12 15 12 15-2",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  notes: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  people: "M9 4.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4zM3 20a6 6 0 0112 0M16 4.8a3.2 3.2 0 010 5.8M17.5 14.5A6 6 0 0121 20",
  pause: "M8 5v14M16 5v14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM19 19h1v1h-1z",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  timer: "M12 6a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM12 10v4M9.5 2.5h5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  warning: "M12 3L2 20h20zM12 10v4M12 17v.2",
  heads: "M12 19V6M6.5 11.5L12 6l5.5 5.5",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.6 4.6 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 015 12.5L6.5 11",
  missed: CROSS,
  new: "M12 5v14M5 12h14",
  progress: "M5 20v-6M12 20V9M19 20V4",
  puzzles: "M8.5 8.5a3.6 3.6 0 116 2.7c-1.4 1.1-2.5 1.7-2.5 3.6M12 19v.2",
  ranking: "M4 6h16M4 12h11M4 18h6",
  replay: "M6 5l9 7-9 7zM19 5v14",
  right: TICK,
  rules: "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14C18 4 14 4 12 6v14",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  table: "M10 3.5h10v15H10zM7 6L3 7.5l4.5 14L13 20",
  tip: "M12 11v7M12 6.5v.2",
  turn: "M8 6l9 6-9 6z",
  undo: "M8 5L3.5 9.5 8 14M4 9.5h11a5 5 0 010 10h-4",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  wins: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
  wrong: CROSS,
};

export function icon(name) {
  if (!name) return null;
  const attributes = { class: "p-symbol", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return sketch("svg", attributes, sketch("path", { d: PATHS[name] }));
}
