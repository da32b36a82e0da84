import type { TableEvent } from '../../../table/events.js';
import { narrateTable } from '../../../table/narrate.js';
import { html, setAttribute, setText } from '../../dom.js';
import { span, styled } from '../nodes.js';
import { netOf, rolledIn } from '../play/history.js';
import type { Scene } from '../scene.js';

export function narrate(events: readonly TableEvent[], { settings, you }: Scene): string[] {
  return narrateTable(events, { formatMoney: settings.money.exact, you: you.id });
}

/** The dealer's words, what a spot has to say, and the player's money. */
export class Story {
  readonly #call = html('p', { class: 'call', part: 'call', role: 'status' });
  readonly #hint = html('p', { class: 'hint', part: 'hint', 'aria-live': 'polite' });
  readonly #rail = html('strong', { part: 'rail' });
  readonly #net = html('span', { part: 'net' });
  readonly node: HTMLElement;
  #hinted = '';

  constructor(dice: HTMLElement) {
    const purse = html('p', { class: 'purse' }, span('label', 'Rail '), this.#rail, this.#net);
    this.node = html('div', { class: 'story' }, dice, this.#call, this.#hint, purse);
  }

  say(headline: string, rest = ''): void {
    this.#call.replaceChildren(headline, span('unseen', ` ${rest}`));
  }

  hint(name: string, words: string): void {
    if (name + words === this.#hinted) return;
    this.#hinted = name + words;
    this.#hint.replaceChildren(...(name ? [html('b', {}, `${name}: `), words] : []));
  }

  draw(scene: Scene, news: readonly TableEvent[]): void {
    const { exact, signed } = scene.settings.money;
    const { id, rail } = scene.you;
    setText(this.#rail, exact(rail));
    styled(this.#rail, 'length', exact(rail).length);
    // A screen reader could not keep up with a strategy.
    setAttribute(this.#call, 'aria-live', scene.isAuto ? 'off' : 'polite');
    if (news.length === 0) return;
    // What a roll did to the others' bets is left to the panel.
    if (rolledIn(news)) news = news.filter((event) => !('bet' in event) || event.player === id);
    const net = netOf(news, id);
    setText(this.#net, net === null ? '' : signed(net));
    styled(this.#net, 'length', signed(net ?? 0).length);
    this.#net.className = `net ${net && net > 0 ? 'up' : net ? 'down' : ''}`;
    const lines = narrate(news, scene);
    if (news[0]?.type === 'started') lines[0] = 'Place your bets: pick a chip, then a spot.';
    // Of several actions, the last is the one that may have been refused.
    const startsWithCall = rolledIn(news.slice(0, 1)) ?? news[0]?.type === 'started';
    const [headline] = lines.splice(startsWithCall && news.at(-1)?.type !== 'rejected' ? 0 : -1, 1);
    this.say(headline ?? '', [...lines, `Rail: ${exact(rail)}.`].join(' '));
  }
}
