import { scriptedDice, seededDice } from '../../core/dice.js';
import { MAX_AMOUNT } from '../../core/money.js';
import { facesOf, isWhole } from '../../core/roll.js';
import { listOf } from '../../core/schema.js';
import { strategies, type StrategyName } from '../../strategy/built-in.js';
import type { AnyStrategy } from '../../strategy/strategy.js';
import { KINDS } from '../../table/bets/index.js';
import { readRules } from '../../table/rules-schema.js';
import { Table } from '../../table/table.js';
import { parseAmount } from '../../text/amount.js';
import { formatNumber } from '../../text/numbers.js';
import { readWithoutHeader } from '../../text/rolls/list.js';
import { gather } from '../../text/rolls/tokens.js';
import { badAttribute, readAs, readSeed, readSpeed, readWord, wordsOf } from '../attributes.js';
import type { Source } from '../attributes.js';
import { asAmount, asFlag, asSpeed, asText, asTheme, asWord, type Getters } from '../properties.js';
import { UNITS } from './money.js';
import type { CrapsTableAttributes } from './types.js';

const USUAL_RAIL = 1000;

/** All but `strategy`, whose property may hold a function too. */
export const ATTRIBUTES: Getters<CrapsTableAttributes> = {
  rail: (text) => asAmount(text, USUAL_RAIL),
  seed: asText,
  rolls: asText,
  rules: asText,
  chips: asText,
  unit: (text) => asWord(text, 'dollars', 'cents'),
  bets: asText,
  player: asText,
  speed: asSpeed,
  autoplay: asFlag,
  theme: asTheme,
};

/** A change to one of these starts afresh. */
export const GAME_ATTRIBUTES = ['rail', 'seed', 'rolls', 'rules'];

export const NO_ATTRIBUTES: Source = { getAttribute: () => null };
export const USUAL_PLAYER = 'player';
const MOST_CHIPS = 8;

/** What the attributes say of how a game is shown and played. */
export type Settings = Readonly<ReturnType<typeof readSettings>['settings']>;

/** Reads attributes one by one, so that each bad one is named, and the others still count. */
function readerOf(source: Source) {
  const faults: Error[] = [];
  function read<Value>(name: string, usual: Value, parse: (text: string) => Value): Value {
    const text = source.getAttribute(name);
    try {
      return text === null ? usual : parse(text);
    } catch (fault) {
      faults.push(fault as Error);
      return usual;
    }
  }
  const word = <const Word extends string>(name: string, ...words: [Word, ...Word[]]) =>
    read(name, words[0], (text) => readWord(name, text, words));
  return { faults, read, word };
}

/** The table that the attributes describe, and the seed of its dice. */
export function readGame(source: Source) {
  const { faults, read } = readerOf(source);
  const rail = read('rail', USUAL_RAIL, (text) => readCount(source, 'rail', text));
  const rules = read('rules', undefined, readHouseRules);
  const script = read('rolls', null, readScript);
  const seed = read('seed', null, () => readSeed(source)) ?? readSeed(NO_ATTRIBUTES);
  const players = [{ id: source.getAttribute('player') ?? USUAL_PLAYER, rail }];
  const table = Table.create({ players, rules, dice: script ?? seededDice(seed) });
  return { table, seed: script ? null : seed, faults };
}

export function readSettings(source: Source, ownStrategy: AnyStrategy | null = null) {
  const { faults, read, word } = readerOf(source);
  const unit = word('unit', 'dollars', 'cents');
  const usualChips = unit === 'cents' ? [25, 100, 500, 2500, 10_000] : [1, 5, 25, 100, 500];
  const names = Object.keys(strategies) as StrategyName[];
  const settings = {
    money: UNITS[unit],
    /** In rising order. */
    chips: read('chips', usualChips, (text) => readChips(source, text)),
    kinds: read<readonly string[]>('bets', KINDS, readKinds),
    strategy: ownStrategy ?? read('strategy', null, (text) => readWord('strategy', text, names)),
    player: source.getAttribute('player'),
    speed: read('speed', 1, readSpeed),
    autoplay:
      source.getAttribute('autoplay') === '' ||
      word('autoplay', 'false', 'true', 'autoplay') !== 'false',
    theme: word('theme', 'auto', 'light', 'dark'),
  };
  return { settings, faults };
}

/** An amount in the table's unit. Among cents, "$5" would be taken for five of them. */
function readCount(source: Source, name: string, text: string): number {
  const inCents = /cents/i.test(source.getAttribute('unit') ?? '');
  const amount = inCents && /[$.]/.test(text) ? null : parseAmount(text);
  if (isWhole(amount, 1, MAX_AMOUNT)) return amount;
  const allowed = `in whole ${inCents ? 'cents' : 'dollars'}, from 1 to ${formatNumber(MAX_AMOUNT)}`;
  throw badAttribute(name, allowed, text);
}

function readChips(source: Source, text: string): number[] {
  // Where spaces part the list, a comma within an item marks thousands.
  const item = /\S\s+\S/.test(text) ? /(?:[^\s,;[\]]|,(?=\d{3}\b))+/g : /[^\s,;[\]]+/g;
  const chips = new Set((text.match(item) ?? ['']).map((one) => readCount(source, 'chips', one)));
  if (chips.size <= MOST_CHIPS) return [...chips].sort((a, b) => a - b);
  throw badAttribute('chips', `at most ${MOST_CHIPS} amounts`, text);
}

/** "dontPass" may also be written "dont-pass". */
function readKinds(text: string): string[] {
  return wordsOf(text).map((word) => {
    const plain = word.replace(/['_-]/g, '').toLowerCase();
    const kind = KINDS.find((known) => known.toLowerCase() === plain);
    if (kind) return kind;
    throw badAttribute('bets', `a list of ${listOf(KINDS)}`, word);
  });
}

function readHouseRules(text: string) {
  return readAs('rules', () => readRules(JSON.parse(text)));
}

/**
 * A list or JSON, as in a roll file. Reading spreadsheets too would add 4 kB to every page.
 * A total is played as the faces that are drawn for it, since a player cannot be asked for them.
 */
function readScript(text: string) {
  return readAs('rolls', () => scriptedDice(gather(readWithoutHeader(text)).map(facesOf)));
}
