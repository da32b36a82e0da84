function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

/** A new element. Strings among the children stay text, and empty children are left out. */
export const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function button(label, onClick, className = '') {
  const element = html('button', { type: 'button', class: className }, label);
  element.addEventListener('click', onClick);
  return element;
}

export const byId = (id) => document.getElementById(id);

/** Leaves the same words alone, or a screen reader would say them again. */
export function say(element, text = '') {
  if (element.textContent !== text) element.textContent = text;
}
