// Draws the blocks of pore/screens/kit/blocks.py. It knows nothing of the game.
import { keepingGuest } from "./address.js";
import { sketch, SVG_TAGS } from "./dom.js";
import { chart, countdown, field, share, upload } from "./extras.js";
import { icon } from "./icons.js";
import { picture, ribbon } from "./pictures.js";
import { richText } from "./text.js";
import { writing } from "./writing.js";

const TEXT_TAGS = { title: "h1", heading: "h2", subheading: "h3", "fold-title": "summary" };
const GRID_TAGS = { grid: "table", "grid-row": "tr", "grid-head": "th", "grid-cell": "td" };
const GROUP_TAGS = { header: "header", tabs: "nav", contents: "nav", fold: "details", ...GRID_TAGS };

const classes = (...styles) =>
  styles.join(" ").split(" ").filter(Boolean).map((name) => `p-${name}`).join(" ");

const sends = (action) => action && { type: "button", "data-action": JSON.stringify(action) };

const opensBeside = (href) => href?.startsWith("http") && { target: "_blank", rel: "noreferrer" };

// `view` holds what only the browser knows: the index style and the selected cards.
export function draw(block, view) {
  // An iPhone has no full screen, and nor has a frame that is not allowed one.
  const isUseless = block?.action?.[0] === "fullscreen" && !document.fullscreenEnabled;
  return block && !isUseless ? KINDS[block.kind](block, view) : null;
}

const KINDS = {
  Chart: chart,
  Countdown: countdown,
  Field: field,
  Share: share,
  Watch: () => null,
  Upload: upload,
  Writing: writing,

  Text: ({ text = "", style, icon: name }, view) =>
    sketch(
      TEXT_TAGS[style] ?? "div",
      { class: classes("text", style), "aria-hidden": style?.includes("unspoken") && "true" },
      icon(name),
      sketch("span", { dir: "auto" }, richText(text, view.indices)),
    ),

  Button: ({ label, action, href, style, icon: name, pressed, disabled, keys }, view) =>
    sketch(
      href ? "a" : "button",
      {
        class: classes("button", style),
        href: keepingGuest(href),
        ...opensBeside(href),
        disabled,
        ...sends(action),
        "data-key": action?.[0] === "replay" ? `${style} ${name}` : label,
        "aria-pressed": !href && pressed !== null && String(pressed),
        "aria-current": href && pressed && "page",
        "data-keys": keys && JSON.stringify(keys),
      },
      icon(name),
      sketch("span", { class: "p-button-label", dir: "auto" }, richText(label, view.indices)),
    ),

  Face: ({ card, name, badge, style, action, selectable, moves, origin, exit, caption }, view) => {
    const isButton = action || selectable;
    return sketch(
      isButton ? "button" : "span",
      {
        class: classes("card", style),
        role: !isButton && name && "img",
        "aria-label": name && (badge && !name.includes(badge) ? `${name}, ${badge}` : name),
        "aria-pressed": selectable && String(view.selection.has(card)),
        ...sends(action),
        "data-key": card,
        "data-card": card,
        "data-selectable": selectable,
        "data-moves": moves,
        "data-origin": origin,
        "data-exit": exit,
      },
      sketch(
        "svg",
        { viewBox: "0 0 100 140", "aria-hidden": "true" },
        picture(card, style),
        name && sketch("use", { href: `#${view.indices}-${card}` }),
        caption && ribbon(caption),
      ),
      badge && sketch("span", { class: "p-badge", "aria-hidden": "true" }, badge),
    );
  },

  Shape: ({ tag, attributes, children = [], text, style = "", href }, view) => {
    const inside = children.map((child) => draw(child, view));
    const shape = sketch(SVG_TAGS.has(tag) ? tag : "g", { ...attributes, class: classes(style) }, text, inside);
    return href ? sketch("svg:a", { href: keepingGuest(href) }, shape) : shape;
  },

  Meter: ({ value, total, label, style }) =>
    sketch(
      "div",
      { class: classes("meter", style), role: "img", "aria-label": label },
      style === "bar"
        ? sketch("i", { class: "p-filled", style: `width:${(100 * value) / total}%` })
        : Array.from({ length: total }, (_, n) => sketch("i", { class: n < value && "p-filled" })),
    ),

  Confirm: ({ options, waiting }, view) => {
    const offered = options.filter((option) => view.selection.is(option.cards));
    const buttons = offered.length ? offered : [{ label: waiting, style: "primary", disabled: true }];
    const drawn = buttons.map((button) => KINDS.Button({ pressed: null, ...button }, view));
    return sketch("div", { class: "p-confirm", "data-key": "confirm" }, drawn);
  },

  Group: ({ style = "", children = [], label, action, href, anchor, sizes = {} }, view) => {
    const tag = href ? "a" : action ? "button" : (GROUP_TAGS[style] ?? "div");
    return sketch(
      tag,
      {
        class: classes(style),
        id: anchor,
        href: keepingGuest(href),
        role: label && tag === "div" && "group",
        "aria-label": label,
        ...sends(action),
        "data-key": style.split(" ")[0],
        style: Object.entries(sizes).map(([name, size]) => `--${name}:${size}`).join(";"),
      },
      children.map((child) => draw(child, view)),
    );
  },
};
