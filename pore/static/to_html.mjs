// Draws screens as HTML, with the browser's own code. Screens come in and pages go out as JSON lists.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [webFiles, webFolder] = process.argv.slice(2);
const webUrl = pathToFileURL(join(webFiles, "/")).href;

// The modules listen to their page as they load. Drawing itself needs none.
Object.assign(globalThis, { addEventListener() {}, document: { addEventListener() {} } });
const { draw } = await import(`${webUrl}modules/blocks.js`);

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {any} sketch as modules/dom.js makes it
 * @returns {string}
 */
function html(sketch) {
  if (!sketch) return "";
  if (typeof sketch === "string") return escaped(sketch);
  const tag = sketch.tag.replace("svg:", "");
  const attributes = Object.entries(sketch.attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const opening = `<${tag}${attributes.join("")}>`;
  return tag === "input" ? opening : `${opening}${sketch.children.map(html).join("")}</${tag}>`;
}

/**
 * Gives a page's headings and sentences alone.
 * @param {any} sketch
 * @returns {string}
 */
function prose(sketch) {
  if (!sketch?.tag || ["svg", "nav"].includes(sketch.tag)) return "";
  if (!sketch.attributes.class?.split(" ").includes("p-text")) return sketch.children.map(prose).join("");
  const tag = /^h\d$/.test(sketch.tag) ? sketch.tag : "p";
  return `<${tag}>${html(sketch).replace(/<[^>]*>/g, "")}</${tag}>`;
}

/** @param {any} screen */
function page({ header, body, indices }) {
  const [top, main] = [header, body].map((block) => draw(block, { indices, selection: new Set() }));
  return { top: html(top), main: html(main).replaceAll(webUrl, `${webFolder}/`), prose: prose(main) };
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(page)));
