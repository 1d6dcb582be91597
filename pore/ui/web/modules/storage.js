// The browser's side of pore/training/store.py.

const PREFIX = "pore/";
const TAB = "tab/";
const REFUSED = `${TAB}storage-refused`;

// What the browser would not take. It still lasts as long as the page does.
const unsaved = new Map();

const areaOf = (key) => (key.startsWith(TAB) ? sessionStorage : localStorage);

function readAll() {
  const entries = new Map();
  for (const name of ["localStorage", "sessionStorage"]) {
    try {
      for (const [key, text] of Object.entries(window[name])) {
        if (key.startsWith(PREFIX)) entries.set(key.slice(PREFIX.length), text);
      }
    } catch {
      unsaved.set(REFUSED, "");
    }
  }
  for (const [key, text] of unsaved) put(entries, key, text);
  return entries;
}

export function write(key, text) {
  try {
    // After one refusal the storage is left alone: it may hold the only copy of something.
    if (unsaved.size) unsaved.set(key, text);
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
