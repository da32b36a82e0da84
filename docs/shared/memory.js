/**
 * A page's texts in the browser's storage, by name. A browser may refuse storage, or run out of
 * it: what it would not take is then kept until the page is closed.
 */
export function openMemory(page, storage = () => localStorage) {
  const keyOf = (name) => `simcraps-${page}:${name}`;
  const unsaved = new Map();

  /** Null where there is nothing. */
  function recall(name) {
    if (unsaved.has(name)) return unsaved.get(name);
    try {
      return storage().getItem(keyOf(name));
    } catch {
      return null;
    }
  }

  /** Returns whether it will outlast a reload. */
  function remember(name, text) {
    try {
      storage().setItem(keyOf(name), text);
      unsaved.delete(name);
      return true;
    } catch {
      unsaved.set(name, text);
      return false;
    }
  }

  /** What was remembered as JSON, or null where there is nothing or it is damaged. */
  function recallJson(name) {
    try {
      return JSON.parse(recall(name));
    } catch {
      return null;
    }
  }

  const rememberJson = (name, value) => remember(name, JSON.stringify(value));

  /** Gives `show` the text, if there is one: now, and whenever another tab may have changed it. */
  function follow(name, show) {
    const update = () => {
      const text = recall(name);
      if (text !== null) show(text);
    };
    addEventListener('storage', ({ key }) => key === keyOf(name) && update());
    // A page that the Back button brings back has heard nothing while it was away.
    addEventListener('pageshow', ({ persisted }) => persisted && update());
    update();
  }

  return { recall, remember, recallJson, rememberJson, follow };
}
