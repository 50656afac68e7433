// Building elements. Strings only ever become text nodes, with control characters spelled out.

const spelled = text => String(text).replace(/[\0-\x1f\x7f-\x9f\ufffe\uffff]/g, character => {
  const code = character.charCodeAt(0);
  return (code > 0xff ? "\\u" : "\\x") + code.toString(16).padStart(2, "0");
});

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, spelled(value));
  for (const child of children.flat())
    if (child)
      element.append(child instanceof Node ? child : spelled(child));
  return element;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function clipped(text, length) {
  const characters = [...spelled(text)];
  return characters.length > length ? characters.slice(0, length - 1).join("") + "…" : text;
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items)
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
}

const byName = new Intl.Collator("en", {numeric: true}).compare;
const counted = number => number.toLocaleString("en");
const timeText = microseconds =>
  microseconds < 1e4 ? `${counted(microseconds)} µs` : `${(microseconds / 1e6).toFixed(6)} s`;
