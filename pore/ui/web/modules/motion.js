// Cards glide from where they were to where they are drawn next.

const GLIDE = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)", id: "glide" };
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const placeOf = (anchor) => anchor && document.getElementById(anchor)?.getBoundingClientRect();

function movingCards(root) {
  return new Map([...root.querySelectorAll("[data-moves]")].map((n) => [n.dataset.card, n]));
}

export function withMotion(root, redraw) {
  if (isStill()) return redraw();
  const before = new Map();
  for (const [card, node] of movingCards(root)) {
    before.set(card, { node, box: node.getBoundingClientRect(), exit: node.dataset.exit });
    node.getAnimations().filter(({ id }) => id === GLIDE.id).forEach((glide) => glide.cancel());
  }
  redraw();
  const after = movingCards(root);
  for (const [card, node] of after) {
    arrive(node, before.get(card)?.box, placeOf(node.dataset.origin));
  }
  for (const [card, { node, box, exit }] of before) {
    if (!after.has(card) && placeOf(exit)) leave(root, node, box, placeOf(exit));
  }
}

// The transform that puts a card standing at `box` in the middle of `target`.
function shift(box, target, scale) {
  const x = target.x + target.width / 2 - box.x - box.width / 2;
  const y = target.y + target.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function arrive(node, earlier, origin) {
  const box = node.getBoundingClientRect();
  if (earlier && Math.hypot(earlier.x - box.x, earlier.y - box.y) < 1) return;
  const from = earlier
    ? { transform: shift(box, earlier, earlier.width / box.width), opacity: 1 }
    : { transform: origin ? shift(box, origin, 0.4) : "translateY(-14px)", opacity: 0 };
  node.animate([from, { transform: "none", opacity: 1 }], GLIDE);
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
