import { element } from "./dom.js";

const TICK = "M5 12.5l4.5 4.5L19 7.5";
const CROSS = "M6 6l12 12M18 6L6 18";

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  brand: "M4 2.5L9.5 7h5L20 2.5 21 13l-9 8.5L3 13zM8.5 12v.5M15.5 12v.5M11 16.5h2",
  close: CROSS,
  counter: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8z",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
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
  return element("svg", attributes, element("path", { d: PATHS[name] }));
}
