import type { Memory } from '../shared/memory.ts';

export interface EarlierGame {
  readonly save: string;
  /** When it left the table. The site has not always noted that. */
  readonly date: Date | null;
}

/**
 * The saves that have left the table. Each has a place of its own in the memory, so that damage
 * to one touches no other. A place that has been emptied holds ''.
 */
export function openShelf(memory: Memory) {
  const nameOf = (place: number) => `earlier:${place}`;
  const dateNameOf = (place: number) => `earlier:${place}:date`;
  const unkept = new Map<number, string>();

  function places(): string[] {
    const saves: string[] = [];
    for (let save; (save = memory.recall(nameOf(saves.length))) !== null;) saves.push(save);
    return saves;
  }

  function put(place: number, save: string): void {
    if (memory.remember(nameOf(place), save)) unkept.delete(place);
    else unkept.set(place, save);
  }

  function gameAt(save: string, place: number): EarlierGame {
    const time = Date.parse(memory.recall(dateNameOf(place)) ?? '');
    return { save, date: Number.isNaN(time) ? null : new Date(time) };
  }

  return {
    /** The latest first. */
    list: () =>
      places()
        .map(gameAt)
        .filter(({ save }) => save !== '')
        .reverse(),
    add(save: string): void {
      const saves = places();
      if (saves.includes(save)) return;
      put(saves.length, save);
      memory.remember(dateNameOf(saves.length), new Date().toISOString());
    },
    remove(save: string): void {
      const place = places().indexOf(save);
      if (place >= 0) put(place, '');
    },
    /** Tries again with what the browser refused. Returns whether all will outlast a reload. */
    keep(): boolean {
      for (const [place, save] of unkept) put(place, save);
      return unkept.size === 0;
    },
  };
}
