// The only way that anything reaches the page: strings become text nodes, and HTML is never parsed.

/** `h("button.quiet", { onclick }, "Label")`. Children may be nested in arrays; null and false are skipped. */
export function h(selector, ...rest) {
  return build(document.createElement(selector.split(".")[0]), selector, rest);
}

export function svg(selector, ...rest) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", selector.split(".")[0]), selector, rest);
}

export function fill(element, ...children) {
  const content = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child || child === 0) content.append(child);
  element.replaceChildren(content);
  return element;
}

function build(element, selector, rest) {
  element.classList.add(...selector.split(".").slice(1));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (element.localName === "button") element.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

export function debounced(action, milliseconds = 250) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
