import type { CrapsGameElement } from 'simcraps/element';
import { find } from '../../shared/find.ts';
import type { Play } from '../outcome.ts';

export const gameIn = (section: Element) =>
  find('craps-game', HTMLElement, section) as CrapsGameElement;

/** A step's game, which plays the lesson's rolls or those on which the reader's code went wrong. */
export function createTable(section: Element) {
  const game = gameIn(section);
  const caption = find('.caption', HTMLElement, section);
  const lesson = { rolls: game.rolls, balance: game.balance, bet: game.bet };
  const lessonCaption = caption.textContent;

  return {
    showLesson() {
      if (caption.textContent === lessonCaption) return;
      Object.assign(game, lesson);
      caption.textContent = lessonCaption;
    },
    showFault: ({ rolls, balance = lesson.balance, bet = lesson.bet }: Play) => {
      // Without a null, the same rolls would not start afresh.
      Object.assign(game, { rolls, balance, bet, simulation: null });
      caption.textContent = 'The rolls on which your code went wrong, played by the rules.';
      game.scrollIntoView({ block: 'nearest' });
      const roll = game.shadowRoot?.querySelector<HTMLElement>('button:not([hidden])');
      roll?.focus({ preventScroll: true });
    },
  };
}
