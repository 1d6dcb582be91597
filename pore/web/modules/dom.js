// Sketching elements, and updating the page in place so that focus and animations survive.

export const SVG_TAGS = new Set(["svg", "g", "use", "path", "circle", "rect", "line", "text", "svg:a"]);

const sketchOf = new WeakMap();

// A plain description. Most of a screen is already on the page, and real elements are slow to make.
export function sketch(tag, given = {}, ...children) {
  const attributes = {};
  for (const name in given) {
    const value = given[name];
    if (value || value === 0) attributes[name] = value === true ? "" : String(value);
  }
  const identity = `${tag} ${attributes["data-key"] ?? ""}`;
  return { tag, identity, attributes, children: children.flat() };
}

export const element = (...parts) => build(sketch(...parts));

function build(wanted) {
  if (typeof wanted === "string") return document.createTextNode(wanted);
  const node = SVG_TAGS.has(wanted.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", wanted.tag.replace("svg:", ""))
    : document.createElement(wanted.tag);
  return update(node, wanted);
}

export function updateChildren(parent, sketches) {
  const unused = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) unused.push(node);
  const children = sketches.filter(Boolean).map((wanted) => {
    const identity = wanted.identity ?? "#text";
    const index = unused.findIndex((node) => (sketchOf.get(node)?.identity ?? node.nodeName) === identity);
    return index < 0 ? build(wanted) : update(unused.splice(index, 1)[0], wanted);
  });
  unused.forEach((node) => node.remove());
  let there = parent.firstChild;
  for (const child of children) {
    if (child === there) there = there.nextSibling;
    else parent.insertBefore(child, there);
  }
}

function update(node, wanted) {
  if (typeof wanted === "string") {
    if (node.data !== wanted) node.data = wanted;
    return node;
  }
  const [before, after] = [sketchOf.get(node)?.attributes ?? {}, wanted.attributes];
  sketchOf.set(node, wanted);
  for (const name in before) if (!(name in after)) node.removeAttribute(name);
  for (const name in after) if (before[name] !== after[name]) node.setAttribute(name, after[name]);
  // What is being typed stays, unless the server has a new value for the field.
  if (wanted.tag === "input" && before.value !== after.value) node.value = after.value ?? "";
  updateChildren(node, wanted.children);
  return node;
}
