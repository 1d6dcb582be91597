// Telling a tap from the accidental second one that follows it.

const SAME_SPOT_PIXELS = 24;
const BOUNCE_MILLISECONDS = 300;
const DOUBLE_CLICK_MILLISECONDS = 600;

let last = { timeStamp: -Infinity };

// The server answers faster than a finger lifts, so a second tap would land on the next screen.
export function isRepeat(event) {
  const elapsed = event.timeStamp - last.timeStamp;
  const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
  // Touch screens do not all count taps in `detail`.
  const isBounce = event.detail > 0 && elapsed < BOUNCE_MILLISECONDS && distance < SAME_SPOT_PIXELS;
  if (isBounce || (event.detail > 1 && elapsed < DOUBLE_CLICK_MILLISECONDS)) return true;
  last = event;
  return false;
}
