import type { CrapsGameElement } from 'simcraps/element';
import { openMemory } from '../../apps/shared/memory.ts';

const SESSION = 'session';

/** What the visitor is to be told. */
export interface Notices {
  /** A stored session that could not be opened, as the address of a download. */
  damaged?: string;
  isUnkept?: boolean;
}

/** Keeps the game's session in the browser, as one that all its tabs share, until `signal` ends it. */
export function keepSession(game: CrapsGameElement, notices: Notices, signal: AbortSignal): void {
  const memory = openMemory('front');
  /** The session as it was last stored or opened. Writing it again could undo another tab's move. */
  let known = game.save();
  let isOpening = false;
  let mayWrite = true;

  function write(): void {
    known = game.save();
    notices.isUnkept = !(mayWrite && memory.remember(SESSION, known));
  }

  function writeIfChanged(): void {
    if (!isOpening && game.save() !== known) write();
  }

  memory.follow(SESSION, (text) => {
    if (signal.aborted || text === known) return;
    isOpening = true;
    try {
      game.restore(text);
      known = game.save();
    } catch {
      notices.damaged = URL.createObjectURL(new Blob([text]));
      // It is written over only once there is a copy.
      mayWrite = memory.remember(`damaged-${Date.now()}`, text);
      write();
    }
    isOpening = false;
  });

  game.addEventListener('craps-change', writeIfChanged);
  // A bet that waits for the next game fires no change.
  game.addEventListener('focusout', writeIfChanged);
  addEventListener('pagehide', writeIfChanged, { signal });
  signal.addEventListener('abort', writeIfChanged);
}
