// The keyboard is never left on something that has gone.

const NEXT_THING_TO_DO = [
  ".p-buttons .p-primary:not(:disabled)",
  ".p-hand button",
  ".p-picks button", // In the lab's trick, the ring would pass for the chosen card.
  ".p-cloth button:not(:disabled, .p-last-trick)",
  ".p-primary:not(:disabled)",
];

export function keepFocus(main, isWaiting) {
  const active = document.activeElement;
  if (active !== document.body && active !== main && !active.disabled) return;
  const target = isWaiting ? null : NEXT_THING_TO_DO.map((selector) => main.querySelector(selector)).find(Boolean);
  (target ?? main).focus({ preventScroll: true });
}

export function moveFocusWithArrows(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const cloth = event.target.closest(".p-cloth");
  if (!step || !cloth) return;
  const buttons = [...cloth.querySelectorAll("button:not(:disabled, .p-last-trick)")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  event.preventDefault();
}
