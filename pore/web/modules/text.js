// Text with **bold** and card symbols. It is never parsed as HTML.
import { sketch } from "./dom.js";

const NUMBERS = { A: "1", J: "11", Q: "12", K: "13" };
const SUITS = { "♣": "C", "♠": "S", "♥": "H", "♦": "D" };
// A word joiner before a suit marks someone's own text, which stays as it is.
const CARD_OR_SUIT = /((?:\b(?:10|[2-9AKQJ])|\u2060)?[♣♠♥♦])[\ufe0e\ufe0f]?/;

let cardNames = null;

export function learnCardNames(names) {
  cardNames = names;
}

// A voice would read J♣ as a letter and the name of a symbol, if at all.
function spokenAs(rank, suit) {
  if (!cardNames || !rank) return {};
  const name = cardNames.pattern.replace("{rank}", cardNames[rank]).replace("{suit}", cardNames[SUITS[suit]]);
  return { role: "img", "aria-label": name };
}

export function richText(text, indices) {
  return text.split(/\*\*(.+?)\*\*/s).flatMap((part, index) => {
    const pieces = part.split(CARD_OR_SUIT).map((piece, n) => (n % 2 ? chip(piece, indices) : piece));
    return index % 2 ? sketch("strong", {}, pieces) : pieces;
  });
}

function chip(card, indices) {
  if (card.startsWith("\u2060")) return card;
  const [rank, suit] = [card.slice(0, -1), card.at(-1)];
  const index = (indices === "numbers" && NUMBERS[rank]) || rank;
  // The selector keeps phones from drawing the suit as an emoji.
  const attributes = { class: "p-chip", style: `color:var(--suit-${SUITS[suit]})`, ...spokenAs(rank, suit) };
  return sketch("span", attributes, `${index}${suit}\ufe0e`);
}
