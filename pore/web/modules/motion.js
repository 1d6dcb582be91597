// Cards glide from where they were to where they are drawn next.

const GLIDE = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)" };
const glides = []; // those of the last redraw, which may still be running
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const placeOf = (anchor) => anchor && document.getElementById(anchor)?.getBoundingClientRect();

function measured(root) {
  const cards = new Map();
  for (const node of root.querySelectorAll("[data-moves]")) {
    const { card, origin, exit } = node.dataset;
    cards.set(card, { node, box: node.getBoundingClientRect(), origin: placeOf(origin), exit });
  }
  return cards;
}

// Everything is measured before anything is moved, or the page would be laid out for each card.
export function withMotion(root, redraw) {
  if (isStill()) return redraw();
  const before = measured(root);
  glides.splice(0).forEach((glide) => glide.cancel());
  redraw();
  const after = measured(root);
  const gone = [...before].filter(([card]) => !after.has(card));
  const exits = gone.map(([, card]) => [card, placeOf(card.exit)]);
  for (const [card, { node, box, origin }] of after) arrive(node, box, before.get(card)?.box, origin);
  for (const [{ node, box }, exit] of exits) if (exit) leave(root, node, box, exit);
}

// The transform that puts a card standing at `box` in the middle of `target`.
function shift(box, target, scale) {
  const x = target.x + target.width / 2 - box.x - box.width / 2;
  const y = target.y + target.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function arrive(node, box, earlier, origin) {
  if (earlier && Math.hypot(earlier.x - box.x, earlier.y - box.y) < 1) return;
  const from = earlier
    ? { transform: shift(box, earlier, earlier.width / box.width), opacity: 1 }
    : { transform: origin ? shift(box, origin, 0.4) : "translateY(-14px)", opacity: 0 };
  glides.push(node.animate([from, { transform: "none", opacity: 1 }], GLIDE));
}

function leave(root, node, box, target) {
  const ghost = document.createElement("span");
  ghost.className = "p-card p-ghost";
  ghost.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px`;
  ghost.append(node.firstChild.cloneNode(true));
  root.append(ghost);
  const to = { transform: shift(box, target, 0.35), opacity: 0.3 };
  ghost.animate([{}, to], { ...GLIDE, duration: 450 }).onfinish = () => ghost.remove();
}
