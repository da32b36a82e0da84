import type { TableEvent } from '../../../table/events.js';
import { narrateEvents, whenToWork } from '../../../table/narrate.js';
import { html, setAttribute, setText } from '../../dom.js';
import { changeDetector, span, styled } from '../nodes.js';
import { netOf, rolledIn } from '../play/history.js';
import { isBroke } from '../play/moves.js';
import type { Scene } from '../scene.js';

export function narrate(events: readonly TableEvent[], { settings, you }: Scene): string[] {
  return narrateEvents(events, { money: settings.money.exact, you: you.id });
}

/** All that a move did, in few words: several bets that went the same way make one sentence. */
function sumUp(news: readonly TableEvent[], scene: Scene): string[] {
  const ways = new Map<string, TableEvent[]>();
  for (const event of news) {
    const way = event.type === 'workingSet' ? whenToWork(event) : event.type;
    const isYours = 'bet' in event && event.player === scene.you.id;
    ways.set(way, isYours ? [...(ways.get(way) ?? []), event] : [event]);
  }
  const { exact } = scene.settings.money;
  return [...ways].flatMap(([way, events]) => {
    if (events.length === 1) return narrate(events, scene);
    const chips = events.filter((event) => 'vig' in event);
    if (chips.length === 0) return `You set ${events.length} bets ${way}.`;
    const sum = exact(chips.reduce((total, { bet }) => total + bet.amount, 0));
    const vig = chips.reduce((total, event) => total + event.vig, 0);
    const moved = way === 'betPlaced' ? `put ${sum} on` : `take ${sum} down from`;
    return `You ${moved} ${events.length} bets${vig ? `, with ${exact(vig)} vig` : ''}.`;
  });
}

/** The dealer's words, what a spot has to say, and the player's money. */
export class Story {
  readonly #headline = span('headline');
  /** The whole story, for a screen reader. */
  readonly #rest = span('unseen');
  readonly #call = html('p', { class: 'call', part: 'call', role: 'status' });
  readonly #hint = html('p', { class: 'hint', part: 'hint', 'aria-live': 'polite' });
  readonly #rail = html('strong', { part: 'rail' });
  readonly #net = html('span', { class: 'net', part: 'net' });
  readonly #isHintNew = changeDetector();
  readonly node: HTMLElement;

  constructor(dice: HTMLElement) {
    this.#call.append(this.#headline, this.#rest);
    const purse = html('p', { class: 'purse' }, span('label', 'Rail '), this.#rail, this.#net);
    this.node = html('div', { class: 'story' }, dice, this.#call, this.#hint, purse);
  }

  /** Where part of a move was made, the words for that part stay. */
  refuse(words: string, isInPart: boolean): void {
    if (isInPart) this.#headline.append(` ${words}`);
    else this.#say([words], []);
  }

  hint(name: string, words: string): void {
    if (!this.#isHintNew(name, words)) return;
    this.#hint.replaceChildren(...(name ? [html('b', {}, `${name}: `), words] : []));
  }

  draw(scene: Scene, news: readonly TableEvent[]): void {
    const { table, you, settings, isAuto } = scene;
    const { exact, signed } = settings.money;
    setAmount(this.#rail, exact(you.rail));
    // A screen reader could not keep up with a strategy.
    setAttribute(this.#call, 'aria-live', isAuto ? 'off' : 'polite');
    if (news.length === 0) return;

    const isRoll = rolledIn(news) !== undefined;
    // What a roll did to the others' bets is left to the panel.
    if (isRoll) news = news.filter((event) => !('bet' in event) || event.player === you.id);
    const net = netOf(news, you.id);
    setAmount(this.#net, net === null ? '' : signed(net));
    this.#net.className = `net ${net && net > 0 ? 'up' : net ? 'down' : ''}`;

    const lines = narrate(news, scene);
    let headline = isRoll ? lines.splice(0, 1) : sumUp(news, scene);
    if (isRoll && news.at(-1)?.type === 'rejected') headline.push(...lines.splice(-1));
    if (news[0]?.type === 'started') headline = ['Place your bets: pick a chip, then a spot.'];
    if (table.players.includes(you) && isBroke(table, you)) headline.push('You are out of money.');
    const details = lines.filter((line) => !headline.includes(line));
    this.#say(headline, [...details, `Rail: ${exact(you.rail)}.`]);
  }

  #say(headline: readonly string[], rest: readonly string[]): void {
    this.#headline.textContent = headline.join(' ');
    this.#rest.textContent = ` ${rest.join(' ')}`;
  }
}

/** The styles shrink a long amount to fit. */
function setAmount(node: HTMLElement, text: string): void {
  setText(styled(node, 'length', text.length || 1), text);
}
