// Puts the drawings of pore/web/faces.py in the page, where every card refers to them.

const response = await fetch(new URL("../faces.svg", import.meta.url));
document.body.insertAdjacentHTML(
  "beforeend",
  `<div class="p-sprite" aria-hidden="true">${await response.text()}</div>`,
);
