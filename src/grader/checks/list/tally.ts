// The wins, losses or rate of a batch: four mixes, each of which is mostly one way to end a game.
import { outcomeOf, type GameRolls } from '../../../cases/games.js';
import type { Outcome } from '../../../core/rules.js';
import { formatNumber } from '../../../text/numbers.js';
import type { Setup } from '../setup.js';
import { reportOn, type Report } from '../rules/reports.js';
import type { Rules } from '../rules/rules.js';
import { answersIn, placesIn, valueAt } from '../screen.js';
import { gamesOf, inWords } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import { namesPart, namesTally, statisticNamed } from '../words.js';

/** What a number may count: the games that end in one of these ways. */
const COUNTS = {
  wins: ['natural', 'pointMade'],
  losses: ['craps', 'sevenOut'],
  short: ['natural', 'craps'],
  long: ['pointMade', 'sevenOut'],
  natural: ['natural'],
  craps: ['craps'],
  pointMade: ['pointMade'],
  sevenOut: ['sevenOut'],
} satisfies Record<string, Outcome[]>;
type Count = keyof typeof COUNTS;
const SIDES = ['wins', 'losses'] as const;

/** A count of games, or its share of them as a fraction or in percent. */
interface Quantity {
  readonly count: Count;
  readonly scale: 0 | 1 | 100;
}

const QUANTITIES = (Object.keys(COUNTS) as Count[]).flatMap((count) =>
  ([0, 1, 100] as const).map((scale) => ({ count, scale })),
);
const isWhole = ({ count }: Quantity) => count === 'wins' || count === 'losses';

function gamesIn({ round, play }: Report): number {
  let left = play.rolls % round.flat().length;
  const rest = round.filter((game) => (left -= game.length) >= 0);
  return Math.floor(play.rolls / round.flat().length) * round.length + rest.length;
}

/** Of the `last` games that were played. */
function valueOf(report: Report, { count, scale }: Quantity, last: number): number {
  const { round } = report;
  const counts = (game: GameRolls) => (COUNTS[count] as Outcome[]).includes(outcomeOf(game));
  const upTo = (games: number) =>
    Math.floor(games / round.length) * round.filter(counts).length +
    round.slice(0, games % round.length).filter(counts).length;
  const games = upTo(gamesIn(report)) - upTo(gamesIn(report) - last);
  return scale === 0 ? games : (scale * games) / last;
}

export async function tally(setup: Setup, rules: Rules): Promise<Verdict> {
  if (!setup.isBatch) return skip('It was not seen to play a batch of games to its end.');
  const planned = gamesOf('7, 2, 4 4, 4 7');
  const games = planned.map((game) => rules.safe(game) ?? []);
  if (games.some((game, at) => game.length !== planned[at]?.length))
    return skip('It can be tried only once each way to end a game is decided rightly.');
  const mixes: Report[] = [];
  for (const game of games) mixes.push(...[(await reportOn(setup, [game], games)) ?? []].flat());
  const [first] = mixes;
  if (!first || mixes.length < games.length || mixes.some((mix) => gamesIn(mix) !== gamesIn(first)))
    return skip('No batch could be followed to its end.');

  // A demonstration game, or an earlier batch, is no part of the batch.
  const all = gamesIn(first);
  const said = [
    ...first.figures.map(({ value }) => value),
    ...answersIn(first.play.steps).map(Number),
  ];
  const silent = first.play.turns.slice(0, -1).findLastIndex(({ text }) => text.trim() !== '') + 1;
  const spans = [...new Set([all, all - 1, all - silent, ...said])].filter(
    (last) => Number.isInteger(last) && last > 2 && last <= all,
  );
  const fits = (place: string, quantity: Quantity, last: number, slack = 0) =>
    mixes.every((mix) => {
      const figure = mix.figures.find((each) => each.place === place);
      if (!figure) return false;
      const { scale } = quantity;
      const isExact = scale === 0 || (scale === 1 && figure.decimals === 0);
      const rounding = isExact ? 0 : 10 ** -figure.decimals + scale * 1e-6;
      const miss = Math.abs(figure.value - valueOf(mix, quantity, last));
      return miss <= rounding + slack * (scale || last);
    });
  const places = placesIn([first.figures]).map((place) => ({
    place,
    label: first.figures.find((figure) => figure.place === place)?.label ?? '',
    values: mixes.map(({ figures }) => valueAt(place, figures)),
    is: QUANTITIES.find((quantity) => spans.some((last) => fits(place, quantity, last))),
    nears: QUANTITIES.find((quantity) => isWhole(quantity) && fits(place, quantity, all, 0.02)),
  }));
  const shows = (...counts: Count[]) =>
    counts.every((count) => places.some(({ is }) => is?.count === count));
  const showsExactly = ({ count, scale }: Quantity) =>
    places.some(({ is }) => is?.count === count && !is.scale === !scale);

  const wrong = (place: string, quantity: Quantity): Verdict => {
    const mix =
      mixes.find((each) => valueAt(place, each.figures) !== valueOf(each, quantity, all)) ?? first;
    const expected = Number(valueOf(mix, quantity, all).toFixed(6));
    const actual = valueAt(place, mix.figures) ?? 'nothing';
    const what = quantity.scale === 0 ? `The ${quantity.count}` : `The share of ${quantity.count}`;
    const message = `${what} in ${formatNumber(all)} games should be ${expected}, but it prints ${actual}. The games were ${inWords(mix.round)}, over and over.`;
    return fail(message, mix.play, { expected, actual });
  };

  const missed = places.find(({ is, nears }) => !is && nears && !showsExactly(nears));
  if (missed?.nears) return wrong(missed.place, missed.nears);
  // A share that is worked out in whole numbers is 0 until every game is won.
  const zeros = places.filter(({ values }) => values.every((value) => value === 0));
  const allWon =
    zeros.length > 0 ? await reportOn(setup, games.slice(0, 1), games.slice(2, 3)) : null;
  for (const { place } of zeros) {
    const scale = valueAt(place, allWon?.figures ?? []);
    if ((scale === 1 || scale === 100) && scale !== all)
      return wrong(place, { count: 'wins', scale });
  }
  const shapes = places.flatMap(({ place, is }) =>
    is && isWhole(is) ? place.replace(/ \d+ /, ' ') : [],
  );
  for (const { place, label, values, is } of places.filter(({ label }) => namesTally(label))) {
    const count = statisticNamed(label) === 'gamesLost' ? 'losses' : 'wins';
    const scale = values.every(Number.isInteger) ? 0 : label.includes('%') ? 100 : 1;
    const isOther = is ? !isWhole(is) : !shapes.includes(place.replace(/ \d+ /, ' '));
    if (isOther && new Set(values).size > 1 && !showsExactly({ count, scale }))
      return wrong(place, { count, scale });
  }

  const showsAll = (side: (typeof SIDES)[number]) => shows(side) || shows(...COUNTS[side]);
  const isPart = (is: Quantity | undefined) =>
    SIDES.some((side) => COUNTS[side].some((outcome) => outcome === is?.count) && !showsAll(side));
  const part = places.find(({ is, label }) => isPart(is) && !namesPart(label));
  if (SIDES.some(showsAll) || shows('short', 'long'))
    return part
      ? skip(`"${part.label.trim()}" counts only a part of the games: mark this by hand.`)
      : PASS;
  const differ = (at: number) => places.some(({ values }) => values[at] !== values[at + 1]);
  const same = [0, 2].find((at) => !differ(at) && differ(2 - at));
  if (same === undefined)
    return skip(
      'No number that it prints could be seen to follow the wins, the losses or their share.',
    );
  const [win, loss] = games.slice(same, same + 2).map((game) => inWords([game]));
  const message = `It prints the same whether most games are ${win}, which wins, or ${loss}, which loses: count every game.`;
  return fail(message, (mixes[same] as Report).play, { expected: 'more wins', actual: 'the same' });
}
