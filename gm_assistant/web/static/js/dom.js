// Builds elements. Strings only ever become text nodes, so nothing that anyone wrote can turn into markup.

const SVG = "http://www.w3.org/2000/svg";

const shown = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name === "class") classes.push(...value.split(" "));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes.filter(Boolean));
  element.append(...shown(rest));
  return element;
}

/** `html("p.note", {title}, "text", child)`. The attributes may be left out, and false children are. */
export const html = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

export const svg = (selector, ...rest) => build((tag) => document.createElementNS(SVG, tag), selector, rest);

export const button = (classes, attributes, ...children) =>
  html(`button${classes}`, { type: "button", ...attributes }, ...children);

/** Replaces the children. The focus stays with whichever new child has the same `data-key`. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...shown(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
