// The browser's side of pore/storage/store.py.

const PREFIX = "pore/";
const TAB = "tab/";
const GUEST = `${TAB}guest`;
const LEFT_GUEST = "pore-left-guest"; // outside the records, which the server is sent
const REFUSED = `${TAB}storage-refused`;
const DEVICE = `${TAB}device`;
const SET_ASIDE = "set-aside/";
const OWN_WORK = /^shelf\//;
const RECORDS_WORTH_KEEPING = 20; // a few lessons, and the rules that they teach

// What the browser would not take. It still lasts as long as the page does.
const unsaved = new Map();
// By the key of a record that is to go, the refused records that take its place.
const successors = new Map();
let hasAskedToPersist = false;
// The page holds these itself, since they stay true whoever uses it.
let deviceFacts = "";

export function setDeviceFacts(facts) {
  deviceFacts = facts.join("\n");
}

// A guest has the tab's storage alone, and neither sees nor changes the browser's.
export function isGuest() {
  if (unsaved.has(GUEST)) return unsaved.get(GUEST) !== null;
  try {
    return sessionStorage.getItem(PREFIX + GUEST) !== null;
  } catch {
    return false;
  }
}

export function hasLeftGuestMode() {
  try {
    return !isGuest() && sessionStorage.getItem(LEFT_GUEST) !== null;
  } catch {
    return false;
  }
}

const areaOf = (key) => (key.startsWith(TAB) || isGuest() ? sessionStorage : localStorage);
const ownKeys = (area) => Object.keys(area).filter((key) => key.startsWith(PREFIX));

function readAll() {
  const entries = new Map();
  try {
    for (const area of isGuest() ? [sessionStorage] : [localStorage, sessionStorage]) {
      for (const key of ownKeys(area)) entries.set(key.slice(PREFIX.length), area.getItem(key));
    }
  } catch {
    entries.set(REFUSED, "");
  }
  for (const [key, text] of unsaved) put(entries, key, text);
  put(entries, DEVICE, deviceFacts || null);
  if (unsaved.size) entries.set(REFUSED, [...unsaved.keys()].join("\n"));
  return entries;
}

// A reply may move a record to another key, as a migration does. If the new one does not fit even
// once the old one has gone, the storage is put back as it was, so that the only copy is not lost.
export function writeAll(writes) {
  const lasting = new Map(writes.filter(([key]) => !key.startsWith(TAB)));
  const removed = [...lasting.keys()].filter((key) => lasting.get(key) === null);
  const mayMove = removed.length > 0 && !writes.some(([key]) => key === GUEST);
  const before = mayMove ? heldUnder([...lasting.keys()]) : [];
  for (const [key, text] of writes) write(key, text);
  const written = [...lasting.keys()].filter((key) => lasting.get(key) !== null);
  if (!before.length || !written.some((key) => unsaved.has(key))) return;
  for (const [key, text] of lasting) {
    areaOf(key).removeItem(PREFIX + key);
    unsaved.set(key, text);
  }
  for (const [key, text] of before) areaOf(key).setItem(PREFIX + key, text);
  for (const key of removed) successors.set(key, written);
}

function heldUnder(keys) {
  try {
    return keys.map((key) => [key, areaOf(key).getItem(PREFIX + key)]).filter(([, text]) => text !== null);
  } catch {
    return [];
  }
}

function write(key, text) {
  successors.delete(key);
  if (key === GUEST) unsaved.clear();
  unsaved.set(key, text);
  save(key);
  // A removal makes room for what was refused.
  if (text === null) [...unsaved.keys()].forEach(save);
}

function save(key) {
  const text = unsaved.get(key);
  // Until a damaged record has been set aside, the storage holds its only copy.
  if ([...unsaved.keys()].some((other) => other.startsWith(`${SET_ASIDE}${key}/`))) return;
  if (successors.get(key)?.some((other) => unsaved.has(other))) return;
  try {
    if (key === GUEST) ownKeys(sessionStorage).forEach((each) => sessionStorage.removeItem(each));
    if (key === GUEST && text === null) sessionStorage.setItem(LEFT_GUEST, "1");
    if (text === null) areaOf(key).removeItem(PREFIX + key);
    else areaOf(key).setItem(PREFIX + key, text);
  } catch {
    return;
  }
  unsaved.delete(key);
  if (text !== null && !key.startsWith(TAB) && !isGuest()) askToPersist(key);
}

// Firefox asks the user, so this waits until there is something to lose. Plain HTTP has no such API.
function askToPersist(key) {
  if (hasAskedToPersist || !(OWN_WORK.test(key) || ownKeys(localStorage).length >= RECORDS_WORTH_KEEPING)) return;
  hasAskedToPersist = true;
  navigator.storage?.persist();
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
