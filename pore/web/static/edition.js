// What pore/static/html_pages.py tells a page, and what its parts tell each other.

/** @type {{ release: string, drawn: string[], words: Record<string, Record<string, string>> }} */
export const edition = JSON.parse(document.getElementById("edition")?.textContent ?? "");

/** The worker's line sends `progress`, `stalled`, `downloaded` and `shown` here. */
export const news = new EventTarget();

/**
 * @param {string} name
 * @param {unknown} [detail]
 */
export const tell = (name, detail) => news.dispatchEvent(new CustomEvent(name, { detail }));

// Python chooses the language in the same order, once it has started.
export function likelyLanguage() {
  const wanted = [new URLSearchParams(location.search).get("lang"), chosenLanguage(), navigator.language];
  return wanted.map((code) => code?.slice(0, 2).toLowerCase() ?? "").find((code) => code in edition.words) ?? "en";
}

/** @returns {string | undefined} */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("pore/settings") ?? "{}").language;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const word = (name) => edition.words[likelyLanguage()][name];
