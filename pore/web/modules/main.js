// The card table: shows the screens that the server sends, and sends back what was tapped.
import { anchored, currentAddress } from "./address.js";
import { announce, announceOffer, announcer } from "./announcer.js";
import { keepAwake } from "./awake.js";
import { Banner } from "./banner.js";
import { wholeBeats } from "./beats.js";
import { draw } from "./blocks.js";
import { Connection } from "./connection.js";
import { element, updateChildren } from "./dom.js";
import { handleExtra, save, tickCountdown, unsentSetting } from "./extras.js";
import "./faces.js";
import { keepFocus, moveFocusWithArrows } from "./focus.js";
import { isMeantForPage, pressWaiting, takeShortcut } from "./keys.js";
import { withMotion } from "./motion.js";
import { usesPointer, watchPointing } from "./pointing.js";
import { RoomWatcher } from "./rooms.js";
import { Selection } from "./selection.js";
import { allowSound, soundChanges } from "./sound.js";
import { onHistoryMove } from "./streamlit.js";
import { isRepeat } from "./taps.js";
import { learnCardNames } from "./text.js";
import { noteDroppedTap, takeDroppedTap } from "./unanswered.js";
import { hasPaused, hasUnsentWriting, refreshWriting, takeWriting } from "./writing.js";

const top = element("div", { class: "p-top" });
// It holds the focus while the bots play. Without a name, a screen reader would then read all of it.
const main = element("div", { class: "p-main", tabindex: "-1", role: "group" });
const dialog = element("dialog", { class: "p-dialog" });
const root = element("div", { class: "pore" });
root.append(top, main, dialog, announcer);
watchPointing(root);

const view = { indices: "letters", selection: new Selection() };
const banner = new Banner(() => (dialog.open ? dialog : root));
const wasTapDropped = takeDroppedTap();
const connection = new Connection({
  perform,
  show,
  showRefusal,
  showOffline: () => banner.showOffline(),
  showIgnoredTap: () => banner.showIgnoredTap(),
  nudged: (length) => watcher.hear(length),
});
const watcher = new RoomWatcher(connection);
const watchIn = (block) => (block.kind === "Watch" ? block : block.children?.map(watchIn).find(Boolean));
const keyed = () => (dialog.open ? dialog : main);
let screen = null;
let beats = []; // the one on show, and those after it
let body = null; // the screen's own, or one of the beats before it
let beatTimer = null;
let shownAddress = null;
let shownFrame = null;
let pressed = null; // what was tapped, which stays down until the next drawing
let hasBeenUsed = false;
let isClockAsking = false;
let waitingTap = null; // one that has to follow the clock's own message, or a typed setting

// Streamlit calls this after each of its runs, which also resets the title.
export function mount({ parentElement }) {
  if (root.parentNode !== parentElement) parentElement.append(root);
  if (screen) document.title = screen.title;
}

function perform(saves, goto) {
  for (const [filename, content] of saves) save(filename, content);
  if (goto) follow(goto.href, goto.replace);
}

function show(next) {
  // Opening a dialog, say, does not skip the moves that are still to be shown.
  const goesOn = beats.length && !next.beats.length && JSON.stringify(next.body) === JSON.stringify(screen.body);
  if (!screen) document.querySelector(".p-opening").remove();
  if (!screen && wasTapDropped) banner.showIgnoredTap();
  if (!goesOn) beats = wholeBeats(next);
  screen = next;
  view.indices = screen.indices;
  learnCardNames(screen.card_names);
  view.receivedAt = Date.now();
  if (document.title !== screen.title) document.title = screen.title;
  if (main.ariaLabel !== screen.title) main.ariaLabel = screen.title;
  // Even an unchanged value would have every card laid out anew.
  if (document.documentElement.lang !== screen.language) document.documentElement.lang = screen.language;
  root.classList.toggle("p-four-colours", screen.four_colours);
  const frame = JSON.stringify([screen.header, screen.notice]);
  if (frame !== shownFrame) updateChildren(top, [draw(screen.header, view), draw(screen.notice, view)]);
  shownFrame = frame;
  if (screen.dialog || dialog.firstChild) showDialog();
  banner.showOnline(screen.banner);
  const tap = connection.isWaiting ? null : waitingTap;
  isClockAsking = false;
  if (tap) waitingTap = null;
  showBeat();
  scrollOnArrival();
  keepAwake(Boolean(main.querySelector(":scope > .p-awake")));
  watcher.follow(watchIn(screen.body) ?? null);
  tap?.();
}

function showRefusal(reason) {
  if (screen) banner.showRefusal(reason);
  else document.querySelector(".p-opening").replaceChildren(element("p", { role: "alert" }, reason));
}

function showDialog() {
  if (!screen.dialog) dialog.close();
  updateChildren(dialog, [draw(screen.dialog, view)]);
  dialog.ariaLabel = screen.dialog?.label;
  if (screen.dialog && !dialog.open) dialog.showModal();
  else if (screen.dialog && !dialog.contains(document.activeElement)) dialog.querySelector("button").focus();
}

// The bots' moves arrive all at once, and are paced here.
function showBeat() {
  const [beat] = beats;
  const isPlaying = Boolean(beat) && !dialog.open;
  clearTimeout(beatTimer);
  if (isPlaying) beatTimer = setTimeout(showNextBeat, beat.milliseconds);
  body = beat?.body ?? screen.body;
  view.selection.offer(body);
  withMotion(root, () => {
    const answersTap = Boolean(pressed?.matches(".p-main .p-sent")) && !dialog.open;
    pressed?.classList.remove("p-sent");
    updateChildren(main, [draw(body, view)]);
    refreshWriting(main);
    root.ariaBusy = String(isPlaying || connection.isPending);
    announce(top, main, { isPassing: isPlaying, answersTap });
  });
  soundChanges(main);
  if (hasBeenUsed && !dialog.open) keepFocus(main, isPlaying);
  if (!isPlaying) pressWaiting(root, keyed());
}

function showNextBeat() {
  beats.shift();
  view.receivedAt = Date.now(); // A pause after the bots' moves begins when they end.
  showBeat();
}

function scrollOnArrival() {
  const target = anchored();
  // A signpost stands for something that is now at another address.
  if (target?.matches(".p-signpost")) return follow(target.getAttribute("href"), true);
  // CSS's :target does not follow pushState.
  main.querySelector("[data-anchored]")?.removeAttribute("data-anchored");
  target?.setAttribute("data-anchored", "");
  if (currentAddress() !== shownAddress) (target ?? root).scrollIntoView();
  shownAddress = currentAddress();
}

function send(action, target) {
  if (connection.isWaiting) return isClockAsking ? postpone(() => send(action)) : connection.ignoreTap();
  pressed?.classList.remove("p-sent");
  pressed = target;
  pressed?.classList.add("p-sent");
  root.ariaBusy = "true";
  connection.send(action);
}

function postpone(tap) {
  if (waitingTap) connection.ignoreTap();
  else waitingTap = tap;
}

addEventListener("pagehide", () => waitingTap && noteDroppedTap());

function follow(href, replace = false) {
  const address = new URL(href, location.href).href;
  if (address.split("#")[0] === location.href.split("#")[0] && href.includes("#")) {
    document.getElementById(href.split("#")[1])?.scrollIntoView();
  }
  if (address !== location.href) history[replace ? "replaceState" : "pushState"](null, "", address);
  // A dialog stays open unless the address changes.
  if (dialog.open && shownAddress === currentAddress()) send(["close"]);
  else arrive();
}

function arrive() {
  root.ariaBusy = "true";
  connection.arrive();
}

onHistoryMove(arrive);

function act(action, target) {
  if (action[0] === "skip-beat") showNextBeat();
  else if (action[0] !== "fullscreen") send(action, target);
  else if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

root.addEventListener("click", (event) => {
  // A tap anywhere on the table clears a finished trick away.
  const onward = event.target.closest(".p-table") && main.querySelector(".p-onward");
  const target = event.target.closest("a, button, dialog") ?? onward;
  const href = target?.getAttribute("href");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!target || (href && (opensElsewhere || !href.startsWith("./")))) return;
  if (target === dialog && event.target !== dialog) return; // A fold in it opens by itself.
  event.preventDefault();
  if (isRepeat(event) && !target.matches(".p-rapid")) return;
  hasBeenUsed = true;
  // Removing a focused card costs a layout of its own, better paid while the server works.
  if (event.detail && target.matches(".p-hand .p-card[data-action]")) main.focus({ preventScroll: true });
  pressAfterTyping(target);
});

function pressAfterTyping(target) {
  if (connection.isWaiting && hasUnsentWriting()) return postpone(() => pressAfterTyping(target));
  const setting = !connection.isWaiting && (unsentSetting(keyed(), target) || takeWriting());
  if (!setting) return press(target);
  send(setting, target);
  waitingTap = () => top.querySelector(".p-notice.p-wrong") || pressAfterTyping(target);
}

function press(target) {
  const href = target.getAttribute("href");
  if (href && !target.dataset.action) follow(href);
  else if (target === dialog) send(["close"]);
  else if ("selectable" in target.dataset) {
    view.selection.toggle(target.dataset.card);
    updateChildren(main, [draw(body, view)]);
    announceOffer(main);
  } else if (!handleExtra(target, send)) act(JSON.parse(target.dataset.action), target);
}

root.addEventListener("click", () => allowSound(main));

root.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.key === "Enter") event.target.closest(".p-entry input")?.nextSibling.click();
});

document.addEventListener("keydown", (event) => {
  if (takeShortcut(event, keyed())) pressWaiting(root, keyed());
  else if (dialog.open && isMeantForPage(event, main)) send(["close"]);
  else moveFocusWithArrows(event);
});

dialog.addEventListener("cancel", () => send(["close"]));

setInterval(() => {
  const isUnwatched = (dialog.open || document.hidden) && main.querySelector(".p-pacer");
  const canSave = screen && hasPaused() && root.ariaBusy !== "true";
  const isHeld = !usesPointer() && main.querySelector(".p-needs-pointer");
  const action = (!isHeld && tickCountdown(main)) || (canSave && takeWriting());
  if (!action || isUnwatched || root.ariaBusy === "true") return;
  send(action);
  isClockAsking = true;
}, 100);
