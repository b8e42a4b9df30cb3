// Translations. The build cuts the page's part out of Wuzi's catalogues, as gettext's .mo files.

/** @type {Map<string, string>} */
const catalogue = new Map();

/** @returns {"en" | "zh-CN" | "zh-TW"} */
function chooseLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");

  for (const tag of asked ? [asked] : navigator.languages) {
    if (/^en\b/i.test(tag)) return "en";
    if (/^zh/i.test(tag))
      return /hant|tw|hk|mo/i.test(tag) && !/hans/i.test(tag) ? "zh-TW" : "zh-CN";
  }
  return "en";
}

export const language = chooseLanguage();

export async function loadCatalogue() {
  document.documentElement.lang = language;
  if (language === "en") return;
  const response = await fetch(language.replace("-", "_") + ".mo");
  const file = new DataView(await response.arrayBuffer());
  const decoder = new TextDecoder();
  /** @type {(offset: number) => number} */
  const word = (offset) => file.getUint32(offset, true);
  /** @type {(table: number, index: number) => string} */
  const entry = (table, index) =>
    decoder.decode(
      new Uint8Array(file.buffer, word(table + 8 * index + 4), word(table + 8 * index)),
    );

  for (let i = 0; i < word(8); i++) catalogue.set(entry(word(12), i), entry(word(16), i));
}

/** @param {string} text */
export function _(text) {
  return catalogue.get(text) || text;
}

/**
 * @param {string} context
 * @param {string} text
 */
export function C_(context, text) {
  return catalogue.get(context + "\u0004" + text) || text;
}

/**
 * Fills in %s and %d, also where a translation numbers them.
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
export function format(pattern, ...values) {
  let next = 0;

  return pattern.replace(/%(?:(\d)\$)?[sd]/g, (_whole, place) =>
    String(values[place ? place - 1 : next++]),
  );
}
