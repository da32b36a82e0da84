/**
 * The saves that have left the table. Each has a place of its own in the memory, so that damage
 * to one touches no other. A place that has been emptied holds ''.
 */
export function openShelf(memory) {
  const nameOf = (place) => `earlier:${place}`;
  const unkept = new Set();

  function places() {
    const saves = [];
    for (let save; (save = memory.recall(nameOf(saves.length))) !== null;) saves.push(save);
    return saves;
  }

  function put(place, save) {
    if (memory.remember(nameOf(place), save)) unkept.delete(place);
    else unkept.add(place);
  }

  return {
    /** The latest first. */
    list: () => places().filter(Boolean).reverse(),
    add(save) {
      const saves = places();
      if (!saves.includes(save)) put(saves.length, save);
    },
    remove(save) {
      const place = places().indexOf(save);
      if (place >= 0) put(place, '');
    },
    /** Tries again with what the browser refused. Returns whether all will outlast a reload. */
    keep() {
      for (const place of unkept) put(place, memory.recall(nameOf(place)));
      return unkept.size === 0;
    },
  };
}
