// Tells a screen reader what has changed: the cards that were played, and what is said of them.
import { element } from "./dom.js";

const MOST_LINES = 6;

export const announcer = element("div", { class: "p-announcer", role: "log", "aria-live": "polite" });
let told = new Set();

function describe(place) {
  const cards = [...place.querySelectorAll(".p-card[aria-label]")].map((card) => card.ariaLabel);
  const who = place.ariaLabel ?? place.querySelector(".p-order")?.textContent;
  const bark = place.querySelector(".p-bubble")?.textContent ?? "";
  return cards.length ? `${who ? `${who}: ` : ""}${cards.join("; ")}. ${bark}` : "";
}

export function announce(main) {
  const textOf = (part) => [...main.querySelectorAll(`${part} .p-text`)].map((text) => text.textContent).join(" ");
  const plays = [...main.querySelectorAll(".p-felt .p-place:not(:has(.p-hand))")].map(describe);
  const lines = [main.querySelector("h1")?.textContent, textOf(".p-task"), ...plays, textOf(".p-feedback")];
  const news = lines.filter((line) => line && !told.has(line));
  told = new Set(lines);
  if (news.length) announcer.append(element("p", {}, news.join(" ")));
  if (announcer.childElementCount > MOST_LINES) announcer.firstChild.remove();
}
