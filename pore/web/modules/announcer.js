// Tells a screen reader what has changed: the cards that were played, and what is said of them.
import { element } from "./dom.js";

const MOST_LINES = 6;

export const announcer = element("div", { class: "p-announcer", role: "log", "aria-live": "polite" });
let told = new Set();
let held = [];

const all = (within, selector) => [...within.querySelectorAll(selector)];
const cardsIn = (place) => all(place, ".p-card[aria-label]").map((card) => card.ariaLabel);

// A heading has no full stop, and a voice would run it into the next sentence.
const sentences = (lines) =>
  lines.filter(Boolean).map((line) => (/[.!?…:]$/.test(line) ? line : `${line}.`)).join(" ");

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  return node.ariaLabel ?? [...node.childNodes].map(spoken).join("");
}

const textOf = (within, selector) => sentences(all(within, selector).map((text) => spoken(text).trim()));

function describePlay(place) {
  const cards = cardsIn(place);
  const who = place.ariaLabel ?? place.querySelector(".p-order")?.textContent;
  const bark = place.querySelector(".p-bubble")?.textContent;
  return cards.length ? sentences([`${who ? `${who}: ` : ""}${cards.join("; ")}`, bark]) : "";
}

// The page has the plays in the order of the seats.
function plays(main) {
  const order = (place) => Number(place.querySelector(".p-seat .p-order")?.textContent ?? 0);
  return all(main, ".p-felt .p-place:not(:has(.p-hand))").sort((a, b) => order(a) - order(b)).map(describePlay);
}

function describeSide(side) {
  const figures = all(side, ".p-meter, .p-small:not([aria-hidden])").map(spoken);
  return `${textOf(side, ".p-side-name").slice(0, -1)}: ${figures.join(", ")}`;
}

// A hand is read when it has gained a card, and not again as it is played.
function newHand(main) {
  const hand = main.querySelector(".p-hand[aria-label]");
  const before = held;
  held = hand ? all(hand, ".p-card").map((card) => card.dataset.card) : [];
  return held.some((card) => !before.includes(card)) ? `${hand.ariaLabel}: ${cardsIn(hand).join("; ")}` : "";
}

function say(lines) {
  if (lines.some(Boolean)) announcer.append(element("p", {}, sentences(lines)));
  if (announcer.childElementCount > MOST_LINES) announcer.firstChild.remove();
}

// `isPassing` marks one of the bots' moves, and `answersTap` a screen that a tap has asked for.
export function announce(top, main, { isPassing, answersTap }) {
  // Who is thinking would be out of date before a voice had said it.
  const feedback = isPassing && main.querySelector(".p-game") ? "" : textOf(main, ".p-feedback .p-text");
  const notice = textOf(top, ".p-notice .p-text");
  const task = textOf(main, ".p-task .p-text:not(.p-side *, .p-tracker *)");
  const before = [notice, textOf(main, "h1"), task, ...plays(main)];
  const result = textOf(main, ".p-result .p-text");
  const after = [feedback, result, ...all(main, ".p-task .p-side").map(describeSide)];
  const isNew = (line) => !told.has(line);
  const news = [...before.filter(isNew), newHand(main), ...after.filter(isNew)];
  told = new Set([...before, ...after]);
  // The same wrong answer changes nothing on the screen, but must not meet with silence.
  const again = answersTap ? [notice || textOf(main, ".p-feedback .p-wrong .p-text")] : [];
  say(news.some(Boolean) ? news : again);
}

// Selecting a card brings buttons that are elsewhere on the page.
export function announceOffer(main) {
  say(all(main, ".p-confirm button").map((button) => button.textContent));
}
