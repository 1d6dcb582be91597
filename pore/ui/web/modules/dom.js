// Making elements, and updating the page in place so that focus and animations survive.

export const SVG_TAGS = new Set(["svg", "g", "use", "path", "circle", "rect", "line", "text", "svg:a"]);

export function element(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.replace("svg:", ""))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

export function updateChildren(parent, wanted) {
  const unused = [...parent.childNodes];
  const children = wanted.filter(Boolean).map((fresh) => {
    const index = unused.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(unused.splice(index, 1)[0], fresh);
  });
  unused.forEach((node) => node.remove());
  children.forEach((child, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

function update(old, fresh) {
  // What is being typed stays, unless the server has a new value for the field.
  if (old.nodeName === "INPUT" && old.defaultValue !== fresh.defaultValue) old.value = fresh.value;
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  updateChildren(old, [...fresh.childNodes]);
  return old;
}
