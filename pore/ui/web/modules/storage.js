// The browser's side of pore/training/store.py.

const PREFIX = "pore/";
const TAB = "tab/";
const GUEST = `${TAB}guest`;
const REFUSED = `${TAB}storage-refused`;

// What the browser would not take. It still lasts as long as the page does.
const unsaved = new Map();

// A guest has the tab's storage alone, and neither sees nor changes the browser's.
const isGuest = () => sessionStorage.getItem(PREFIX + GUEST) !== null;
const areaOf = (key) => (key.startsWith(TAB) || isGuest() ? sessionStorage : localStorage);
const ownKeys = (area) => Object.keys(area).filter((key) => key.startsWith(PREFIX));

function readAll() {
  const entries = new Map();
  try {
    for (const area of isGuest() ? [sessionStorage] : [localStorage, sessionStorage]) {
      for (const key of ownKeys(area)) entries.set(key.slice(PREFIX.length), area.getItem(key));
    }
  } catch {
    unsaved.set(REFUSED, "");
  }
  for (const [key, text] of unsaved) put(entries, key, text);
  return entries;
}

function switchGuest(text) {
  unsaved.clear();
  ownKeys(sessionStorage).forEach((key) => sessionStorage.removeItem(key));
  if (text !== null) sessionStorage.setItem(PREFIX + GUEST, text);
}

export function write(key, text) {
  try {
    if (key === GUEST) switchGuest(text);
    // After one refusal the storage is left alone: it may hold the only copy of something.
    else if (unsaved.size) unsaved.set(key, text);
    else if (text === null) areaOf(key).removeItem(PREFIX + key);
    else areaOf(key).setItem(PREFIX + key, text);
  } catch {
    unsaved.set(key, text).set(REFUSED, "");
  }
}

export function put(entries, key, text) {
  if (text === null) entries.delete(key);
  else entries.set(key, text);
}

// How the storage differs from `known`, with null for a key that has gone.
export function changesSince(known) {
  const now = readAll();
  const keys = [...new Set([...known.keys(), ...now.keys()])];
  const changed = keys.filter((key) => known.get(key) !== now.get(key));
  return Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null]));
}

// A school can bookmark ?guest=1.
if (new URLSearchParams(location.search).get("guest") === "1" && !readAll().has(GUEST)) write(GUEST, "{}");
