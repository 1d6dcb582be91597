// What is printed on a card, apart from its index.
import { sketch } from "./dom.js";

// The browser fetches this file when a card first refers to it.
const GERMAN = new URL("../german.svg", import.meta.url);

/**
 * @param {string} card in notation
 * @param {string} [style]
 */
export function picture(card, style = "") {
  const styles = style.split(" ");
  if (!styles.includes("german")) {
    return sketch("use", { href: `#${styles.includes("ordinary") ? "ordinary" : "face"}-${card}` });
  }
  const suit = card.slice(-1);
  const corner = { transform: "translate(16 43) scale(.85)", style: `fill:var(--suit-${suit})` };
  return sketch(
    "g",
    {},
    sketch("rect", { x: 1, y: 1, width: 98, height: 138, rx: 8, fill: "#fffaea" }),
    sketch("use", { href: `${GERMAN}#german-${card}` }),
    sketch("use", { href: `#suit-${suit}`, ...corner }),
  );
}

/** @param {string} name */
export function ribbon(name) {
  const size = Math.min(17, 172 / name.length);
  return sketch(
    "g",
    { class: "p-ribbon" },
    sketch("path", { d: "M1 120H99V131A8 8 0 0 1 91 139H9A8 8 0 0 1 1 131Z", fill: "#3a2a10" }),
    sketch(
      "text",
      { x: 50, y: 129 + size / 3, "text-anchor": "middle", "font-size": size, "font-weight": 700, fill: "#ffe08a" },
      name,
    ),
  );
}
