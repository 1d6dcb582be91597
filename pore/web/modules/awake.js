// Keeping the screen on beside a game with real cards. Browsers allow it over HTTPS and on this computer.

/** @type {Promise<WakeLockSentinel | undefined> | null} */
let lock = null;
let isWanted = false;

function update() {
  if (isWanted && !document.hidden) {
    // A low battery refuses it.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", update);
