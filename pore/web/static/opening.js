// While Python loads: the pages that were drawn in advance, a progress bar, and the tap that is kept.
import { currentAddress } from "../modules/address.js";
import { element } from "../modules/dom.js";
import { edition, likelyLanguage, news, word } from "./edition.js";

const CARRIED_ALONG = ["lang", "guest"]; // The drawn links do not have them.

const opening = /** @type {HTMLElement} */ (document.querySelector(".p-opening"));
const splash = /** @type {HTMLElement} */ (opening.querySelector(".p-splash"));
const bar = /** @type {HTMLProgressElement} */ (opening.querySelector("progress"));
const status = /** @type {HTMLElement} */ (opening.querySelector(".p-loading-text"));

/** @type {{ address: string, selector: string } | null} */
let keptTap = null;
let scrolledTo = 0;

const drawnPage = () => /** @type {HTMLElement | null} */ (opening.querySelector(".p-drawn"));

function hasBeenHere() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("pore/"));
  } catch {
    return false;
  }
}

// The home page was drawn for a newcomer, and would be untrue of anyone else.
function numberOfDrawing() {
  const [page, query] = currentAddress().split("?");
  const params = new URLSearchParams(query);
  for (const name of CARRIED_ALONG) params.delete(name);
  const address = String(params) ? `${page}?${params}` : page;
  return address === "./" && hasBeenHere() ? -1 : edition.drawn.indexOf(address);
}

async function showAddress() {
  const [language, number, address] = [likelyLanguage(), numberOfDrawing(), location.href];
  document.documentElement.lang = language;
  splash.querySelector("b")?.replaceChildren(word("title"));
  splash.querySelector("p")?.replaceChildren(word("lead"));
  status.textContent = word(keptTap ? "kept" : "loading");
  const name = `${language} ${edition.drawn[number]}`;
  if (drawnPage()?.dataset.drawn === name) return;
  const response = number < 0 ? null : await fetch(`${edition.release}/${language}-${number}.txt`).catch(() => null);
  const html = response?.ok && (await response.text());
  if (address !== location.href || !opening.isConnected) return;
  drawnPage()?.remove();
  if (!html) return;
  const page = element("div", { class: "pore p-drawn", "data-drawn": name });
  page.innerHTML = html; // It is the build's own drawing, in which all text is escaped.
  opening.append(page);
  scrollTo(0, 0);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {string} href */
function follow(href) {
  const url = new URL(href, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (CARRIED_ALONG.includes(name)) url.searchParams.set(name, value);
  }
  history.pushState(null, "", url);
  keptTap = null;
  showAddress();
}

/** @param {HTMLElement} button */
function keep(button) {
  const name = "submit" in button.dataset ? "submit" : "action";
  const selector = `[data-${name}="${CSS.escape(button.dataset[name] ?? "")}"]`;
  keptTap = { address: location.href, selector };
  opening.querySelector(".p-sent")?.classList.remove("p-sent");
  button.classList.add("p-sent");
  status.textContent = word("kept");
}

// The same button of the real page gets the tap.
function handOver() {
  if (opening.isConnected) return;
  news.removeEventListener("shown", handOver);
  if (scrolledTo) scrollTo(0, scrolledTo);
  const typed = opening.querySelector("input")?.value;
  const field = document.querySelector(".p-entry input");
  if (typed && field instanceof HTMLInputElement) field.value = typed;
  const button = keptTap?.address === location.href && document.querySelector(keptTap.selector);
  if (button instanceof HTMLElement) button.click();
}

opening.addEventListener("click", (event) => {
  const target = event.target instanceof Element && event.target.closest("a, button");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (target instanceof HTMLButtonElement) return keep(target);
  const href = target.getAttribute("href");
  if (!href?.startsWith("./")) return;
  event.preventDefault();
  follow(href);
});

opening.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) keep(/** @type {HTMLElement} */ (target.nextSibling));
});

addEventListener("scroll", () => {
  if (opening.isConnected) scrolledTo = scrollY;
});
addEventListener("popstate", () => opening.isConnected && showAddress());

news.addEventListener("progress", (event) => {
  bar.value = /** @type {CustomEvent<number>} */ (event).detail;
  status.textContent = word(keptTap ? "kept" : "loading");
});
news.addEventListener("stalled", () => {
  status.textContent = word("stalled");
});
news.addEventListener("shown", handOver);

opening.classList.add("p-measured");
bar.value = 0;
showAddress();
