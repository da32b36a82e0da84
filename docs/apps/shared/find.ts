/** An element that the page's HTML is known to have, as in `find('#name', HTMLInputElement)`. */
export function find<Found extends Element>(
  selector: string,
  type: abstract new () => Found,
  within: ParentNode = document,
): Found {
  const element = within.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} at ${selector}`);
}
