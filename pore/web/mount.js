// Hands each reply to the card table. If loader.js is not ready yet, it picks the reply up.
export default function (component) {
  const shared = (window.pore ??= {});
  shared.component = component;
  shared.mount?.(component);
}
