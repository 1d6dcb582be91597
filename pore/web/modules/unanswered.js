// The tap that has not been answered, kept so that a reload does not lose it.

// Both are outside the records, which the server is sent.
const KEPT = "pore-unanswered";
const DROPPED = "pore-dropped-tap";

/** @typedef {{ action: unknown[], address: string }} Tap */

/** @param {Tap} tap */
export function keepTap(tap) {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(tap));
  } catch {
    noteDroppedTap(); // A large upload may not fit.
  }
}

/** @returns {Tap | null} */
export function keptTap() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
  } catch {
    return null;
  }
}

export function forgetTap() {
  try {
    sessionStorage.removeItem(KEPT);
    sessionStorage.removeItem(DROPPED);
  } catch {
    // Nothing was kept.
  }
}

/** Has the next page say that a tap did not count, unless this one gets an answer first. */
export function noteDroppedTap() {
  try {
    sessionStorage.setItem(DROPPED, "1");
  } catch {
    // The page already says that this browser saves nothing.
  }
}

/** @returns {boolean} whether the page before this one left a tap that it could not keep */
export function takeDroppedTap() {
  try {
    const wasDropped = sessionStorage.getItem(DROPPED) !== null;
    sessionStorage.removeItem(DROPPED);
    return wasDropped;
  } catch {
    return false;
  }
}
