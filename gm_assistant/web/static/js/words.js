// The interface's words, from knowledge/common/messages/. A key with no dot is in page.yaml.

let current = { lang: null, words: {} };

export const language = () => current.lang;

/** With no language, the server's own is used. */
export async function speak(lang) {
  if (lang && lang === current.lang) return;
  const response = await fetch(lang ? `api/words?lang=${lang}` : "api/words");
  current = await response.json();
  document.documentElement.lang = current.lang;
}

export function say(key, values = {}) {
  const template = current.words[key.includes(".") ? key : `page.${key}`] ?? key;
  const singular = (count) => new Intl.PluralRules(current.lang).select(count) === "one";
  return template.replace(/\{(\w+)(:s)?\}/g, (_, name, plural) =>
    plural ? (singular(values[name]) ? "" : "s") : values[name],
  );
}

/** Never 0 or 100 for what is merely close. */
export function percent(chance) {
  const share = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance;
  return share.toLocaleString(current.lang, { style: "percent" });
}

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
