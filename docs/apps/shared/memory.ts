export type Memory = ReturnType<typeof openMemory>;

/**
 * A page's texts in the browser's storage, by name. A browser may refuse storage, or run out of
 * it: what it would not take is then kept until the page is closed.
 */
export function openMemory(page: string, storage = (): Storage => localStorage) {
  const keyOf = (name: string) => `simcraps-${page}:${name}`;
  const unsaved = new Map<string, string>();

  /** Null where there is nothing. */
  function recall(name: string): string | null {
    try {
      return unsaved.get(name) ?? storage().getItem(keyOf(name));
    } catch {
      return null;
    }
  }

  /** Returns whether it will outlast a reload. */
  function remember(name: string, text: string): boolean {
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
  function recallJson(name: string): unknown {
    try {
      return JSON.parse(recall(name) ?? 'null');
    } catch {
      return null;
    }
  }

  const rememberJson = (name: string, value: unknown) => remember(name, JSON.stringify(value));

  /** Gives `show` the text, if there is one: now, and whenever another tab may have changed it. */
  function follow(name: string, show: (text: string) => void): void {
    const update = () => {
      const text = recall(name);
      if (text !== null) show(text);
    };
    addEventListener('storage', ({ key }) => {
      if (key === keyOf(name)) update();
    });
    // A page that the Back button brings back has heard nothing while it was away.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) update();
    });
    update();
  }

  return { recall, remember, recallJson, rememberJson, follow };
}
