// Which spots the words of a call mean, at this table and for this player.
import { FACES } from '../../core/roll.js';
import { betName } from '../bet-words.js';
import { definitionOf } from '../bets/index.js';
import { isDont, isFlat } from '../bets/line.js';
import type { Currency } from '../currency.js';
import { pointsOf } from '../points.js';
import { sameSpot, type BetKind, type LayoutBet, type Spot } from '../spot.js';
import type { Player, TableState } from '../state.js';
import { signsOf, wordsOf, type Call } from './grammar.js';
import { ask } from './question.js';
import type { Token } from './tokens.js';
import { FOLLOWERS, GROUPS, type Follower } from './words.js';

/** A call, and all that the dealer sees on hearing it. */
export interface Hearing {
  readonly call: Call;
  readonly table: TableState;
  readonly player: Player;
  readonly money: Currency;
  /** What the last roll won for the player, if nothing has been done since. */
  readonly wins: readonly { readonly bet: LayoutBet; readonly winnings: number }[];
}

export type Item = readonly Token[];

/** What a number alone is a bet on, where it cannot be a point. */
const PROPS: Partial<Record<number, BetKind>> = {
  2: 'two',
  3: 'three',
  7: 'any7',
  11: 'eleven',
  12: 'twelve',
};

export const anyOf = (spots: readonly Spot[]) =>
  spots.map((spot) => `the ${betName(spot)}`).join(', or ');

export const isGroup = (item: Item) => /g|^K$/.test(signsOf(item));

export const isOdds = (item: Item) => /o|^b/.test(signsOf(item));

function numbersIn(item: Item, { point }: TableState): number[] {
  return item.flatMap(({ sign, word = '', value }) => {
    if (sign === 'g') return GROUPS[word] ?? [];
    if (sign !== 'p') return value ?? [];
    return FOLLOWERS[word as Follower](point ?? ask('There is no point yet. Which number?'));
  });
}

/** The one kind of bet that an item names, if any. */
function kindIn(item: Item, lead?: Token): BetKind | undefined {
  const own = item.find(({ sign }) => /[kcKh]/.test(sign))?.kind;
  // "place" is also plain English, as in "place $5 on the field".
  if (!own || !lead || lead.kind === 'place' || lead.kind === own) return own ?? lead?.kind;
  return ask(`Is that ${wordsOf([lead])} or ${wordsOf(item)}?`);
}

/** Two numbers are the faces of a hop, and one is every way to roll it. */
function hopsOn(numbers: readonly number[]): Spot[] {
  const [total = 0] = numbers;
  const ways =
    numbers.length === 1
      ? FACES.map((low) => [low, total - low]).filter(([low = 0, high = 0]) => low <= high)
      : [numbers];
  const pairs = ways.filter((faces) => faces.length === 2 && faces.every((face) => face <= 6));
  if (pairs.length === 0) ask('Which two faces would you hop, as in "hop 3-2"?');
  return pairs.map((faces) => ({ kind: 'hop', faces }));
}

/** The player's flat bets that an item about odds may mean. */
function flatsFor(item: Item, { call, table, player }: Hearing): LayoutBet[] {
  const named = item.filter(
    ({ sign, kind }) => /[cK]/.test(sign) && kind !== 'lay' && kind !== 'place',
  );
  const isLaid = [call.lead, ...item].some((token) => token?.kind === 'lay');
  const numbers = numbersIn(item, table);
  if (call.lead && !/^(lay|place)$/.test(call.lead.kind ?? ''))
    ask('Odds are taken or laid. Which bet do you mean?');
  return player.bets.filter(
    ({ kind, number }) =>
      isFlat(kind) &&
      number !== undefined &&
      (!isLaid || isDont(kind)) &&
      named.every((token) => (token.kind ? token.kind === kind : isDont(kind))) &&
      (numbers.length === 0 || numbers.includes(number)),
  );
}

function oddsFor(item: Item, hearing: Hearing): Spot[] {
  const flats = flatsFor(item, hearing);
  const numbers = isGroup(item) ? [] : numbersIn(item, hearing.table);
  const bare = numbers.find((number) => !flats.some((flat) => flat.number === number));
  if (bare || flats.length === 0) {
    ask(
      `Odds go behind a line or come bet that has its number, and you have no such bet${bare ? ` on ${bare}` : ''}.`,
    );
  }
  return flats.map(({ kind, number }) => ({ kind: 'odds', on: kind, number }) as Spot);
}

/** As the 11 is by "yo", which is a bet for one roll even where 11 can be placed. */
const isNamed = (number: number, item: Item) =>
  item.some(({ sign, value }) => sign === 'y' && value === number);

function onBareNumber(number: number, item: Item, { rules }: TableState): Spot {
  const [prop, place] = [PROPS[number], { kind: 'place', number } as const];
  const isPoint = pointsOf(rules).some((point) => point === number);
  if (!prop) return isPoint ? place : ask(`There is no bet on ${number}.`);
  if (isNamed(number, item) || !isPoint) return { kind: prop } as Spot;
  const either = `${anyOf([place])}, or a bet on ${number} for one roll`;
  return ask(`Is that ${either}? Say "place" or "hop", or its name.`);
}

/** The spots that an item puts new money on. */
export function spotsToBet(item: Item, hearing: Hearing): Spot[] {
  const { call, table } = hearing;
  if (isOdds(item)) return oddsFor(item, hearing);
  const [first] = item;
  if (first?.word === "don't") return [{ kind: table.point === null ? 'dontPass' : 'dontCome' }];
  if (first?.sign === '*') {
    return first.word === 'all' && call.items.length > 1
      ? [{ kind: 'all' }]
      : ask('Which bets? Say "across", or "the all bet".');
  }
  const kind = kindIn(item, call.lead);
  const numbers = numbersIn(item, table);
  if (kind === 'hop') return hopsOn(numbers);
  if (!kind) return numbers.map((number) => onBareNumber(number, item, table));
  const allowed = definitionOf({ kind }).fields.number;
  if (!allowed || first?.sign === 'c') return [{ kind } as Spot];
  if (numbers.length === 0 && kind !== 'hardway') ask(`On which number is ${wordsOf(item)}?`);
  const wanted = numbers.length > 0 ? numbers : allowed;
  const wrong = wanted.find((number) => !allowed.includes(number));
  if (wrong) ask(`That bet is on ${allowed.join(', ')}, and not on ${wrong}.`);
  return wanted.map((number) => ({ kind, number }) as Spot);
}

/** Those of some bets that an item speaks of. It asks if there is none, or if a number has two. */
export function betsMeant(item: Item, bets: readonly LayoutBet[], hearing: Hearing): LayoutBet[] {
  const some = (found: LayoutBet[], name = wordsOf(item)) =>
    found.length > 0 ? found : ask(`You have no bet for ${name}.`);
  const among = (spots: Spot[]) => bets.filter((bet) => spots.some((spot) => sameSpot(bet, spot)));
  if (isOdds(item)) return some(among(oddsFor(item, hearing)));
  const [first] = item;
  if (first?.sign === '*') return some([...bets]);
  const kind = kindIn(item);
  const numbers = numbersIn(item, hearing.table);
  if (kind === 'hop' && numbers.length > 0) return some(among(hopsOn(numbers)));
  const ofKind = bets.filter((bet) => {
    if (first?.word === "don't") return isDont(bet.kind);
    return kind ? bet.kind === kind : /^(place|buy|lay)/.test(bet.kind);
  });
  if (numbers.length === 0) return some(ofKind);
  const on = (number: number) => {
    const props = kind ? [] : bets.filter((bet) => bet.kind === PROPS[number]);
    const numbered = ofKind.filter((bet) => bet.number === number);
    const found = [...props, ...(!kind && isNamed(number, item) ? [] : numbered)];
    return found.length > 1 ? ask(`Is that ${anyOf(found)}?`) : found;
  };
  if (isGroup(item)) return some(numbers.flatMap(on));
  return numbers.flatMap((number) =>
    some(on(number), numbers.length > 1 ? `the ${number}` : undefined),
  );
}
