// The blocks that are not about cards: files, links, a clock and a chart.
import { element, sketch } from "./dom.js";
import { icon } from "./icons.js";

const button = (label, name, attributes) =>
  sketch("button", { class: "p-button", type: "button", ...attributes }, icon(name), sketch("span", {}, label));

export function save(filename, encoded) {
  const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function field({ label, action, submit, value, placeholder, is_setting, is_number, is_date }) {
  const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 2000, inputmode: is_number && "numeric" };
  const input = sketch("input", { type: is_date && "date", value, placeholder, dir: "auto", "aria-label": label, "data-setting": is_setting, ...typing });
  const purpose = JSON.stringify(action); // As a key, it keeps what was typed out of the next screen's field.
  return sketch("div", { class: "p-entry", "data-key": purpose }, input, button(submit, "", { "data-submit": purpose }));
}

export const upload = ({ label, action, limit }) =>
  button(label, "upload", { "data-upload": JSON.stringify(action), "data-limit": limit });

export function share({ href, label, copied, text }) {
  const value = [text, new URL(href, location.href)].filter(Boolean).join(" ");
  const field = sketch("input", { readonly: true, value, "aria-label": label });
  return sketch("div", { class: "p-share" }, field, button(label, "link", { "data-copied": copied }));
}

const submitted = new WeakMap(); // by field, so that a refused value stops only one tap

function submission(input) {
  submitted.set(input, input.value);
  input.oninput = () => submitted.delete(input);
  return [...JSON.parse(input.nextSibling.dataset.submit), input.value];
}

// The action for a setting that has been typed but not sent, unless `target` is its own button.
export function unsentSetting(within, target) {
  const isUnsent = (input) => ![input.defaultValue, submitted.get(input)].includes(input.value);
  const input = [...within.querySelectorAll("input[data-setting]")].find(isUnsent);
  return input && input.nextSibling !== target ? submission(input) : null;
}

// Returns whether `target` was one of the buttons above.
export function handleExtra(target, send) {
  const { submit, upload: action, copied } = target.dataset;
  if (submit) send(submission(target.previousSibling));
  else if (action) chooseFile(target.dataset, (name, content) => send([...JSON.parse(action), name, content]));
  else if (copied) copy(target, copied);
  return Boolean(submit || action || copied);
}

// No `accept`: iOS greys out files whose ending it does not know, such as .yaml.
function chooseFile({ limit }, deliver) {
  const input = element("input", { type: "file" });
  input.onchange = () => {
    const [file] = input.files;
    if (file.size > Number(limit)) return deliver(file.name, "too large!");
    const reader = new FileReader();
    reader.onload = () => deliver(file.name, reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  };
  input.click();
}

function copy(target, copied) {
  // The clipboard API needs HTTPS, which a classroom's own network seldom has.
  target.previousSibling.select();
  if (document.execCommand("copy")) target.lastChild.textContent = copied;
  target.focus({ preventScroll: true });
}

export function countdown({ seconds, action, needs_pointer }, view) {
  const end = view.receivedAt + seconds * 1000;
  const attributes = { class: needs_pointer ? "p-countdown p-needs-pointer" : "p-countdown", role: "timer", "data-end": end, "data-when-up": JSON.stringify(action) };
  return sketch("div", attributes, timeLeft(end));
}

function timeLeft(end) {
  const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// Returns the action to send once the time is up.
export function tickCountdown(root) {
  const clock = root.querySelector(".p-countdown");
  if (!clock) return null;
  clock.firstChild.data = timeLeft(clock.dataset.end);
  return Date.now() >= clock.dataset.end ? JSON.parse(clock.dataset.whenUp) : null;
}

export function chart({ points, x_labels, y_labels, label }) {
  const places = points.map(([x, y]) => `${x * 100} ${100 - y * 100}`);
  const plot = sketch(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    sketch("path", { class: "p-chart-area", d: `M0 100L${places.join("L")}V100Z` }),
    sketch("path", { class: "p-chart-line", d: `M${places.join("L")}` }),
    sketch("path", { class: "p-chart-dot", d: `M${places.at(-1)}h0` }),
  );
  const axis = (name, labels) => sketch("div", { class: name }, labels.map((text) => sketch("span", {}, text)));
  return sketch("div", { class: "p-chart", role: "img", "aria-label": label }, axis("p-chart-y", y_labels), plot, axis("p-chart-x", x_labels));
}
