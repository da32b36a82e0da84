// Finds each statistic by its label, or by its value in a session where all ten differ.
import {
  isHeading,
  looksLikeStatistic,
  readStatistics,
} from '../../../transcript/read/statistics.js';
import type { StatisticName } from '../../../transcript/statement.js';
import { linesIn, numbersOf, sentencesIn, shapeOf, tokenize } from './text.js';
import type { Wording } from './wording.js';

/** A number among the statistics. */
export interface Figure {
  /** The same in every session. */
  readonly place: string;
  /** What its label says that it is. */
  readonly name: StatisticName | undefined;
  /** Null for "NaN" and the like. */
  readonly value: number | null;
}

export type Places = ReadonlyMap<StatisticName, string>;

/** Fewer than this may be a running score. */
const FEWEST = 5;

/** As in "3 craps (2, 3 or 12)". */
const TOTALS_IN_A_LABEL = /\((?:7[^\d/)]{1,6}11|2[^\d)]{1,3}3[^\d)]{1,6}12)\)/g;

/** The numbers that follow the last game. `text` starts at its last roll. */
export function readFigures(text: string, play: Wording['play']): Figure[] {
  const all = linesIn(text.replace(TOTALS_IN_A_LABEL, ''));
  const heading = all.findIndex((line) => isHeading(tokenize(line)));
  const isPlay = (line: string) =>
    !looksLikeStatistic(tokenize(line)) &&
    sentencesIn(line).every((sentence) => play.has(shapeOf(sentence)));
  const isHeaded = heading >= 0 && all.slice(heading).flatMap(numbersOf).length >= FEWEST;
  const lines = isHeaded ? all.slice(heading) : all.filter((line) => !isPlay(line));
  const seen = new Map<string, number>();
  let previous: StatisticName | null = null;
  return lines.flatMap((line) => {
    const shape = shapeOf(line);
    seen.set(shape, (seen.get(shape) ?? 0) + 1);
    const labelled = readStatistics(tokenize(line), previous).filter(
      (said) => said.type === 'statistic',
    );
    previous = labelled.at(-1)?.name ?? previous;
    const values = [
      ...numbersOf(line),
      ...labelled.filter(({ value }) => value === null).map(() => null),
    ];
    // From the right, as a label may hold numbers of its own: "Naturals (7 or 11): 7".
    const names = values.toReversed().map((value) => {
      const at = labelled.findLastIndex((said) => said.value === value);
      return at < 0 ? undefined : labelled.splice(at, 1)[0]?.name;
    });
    return values.map((value, at) => ({
      place: `${shape} ${seen.get(shape)} ${at}`,
      name: names.at(-1 - at),
      value,
    }));
  });
}

export function showsStatistics(text: string): boolean {
  const names = readFigures(text, new Set()).flatMap(({ name }) => name ?? []);
  return new Set(names).size >= FEWEST;
}

/** `right` holds ten values that all differ. */
export function learnPlaces(
  figures: readonly Figure[],
  right: ReadonlyMap<StatisticName, number>,
): Places {
  const lineOf = ({ place }: Figure) => place.replace(/\d+$/, '');
  const labelsFit = (figure: Figure) =>
    figures.some(
      (other) => other.name && other.name !== 'maxBalance' && lineOf(other) === lineOf(figure),
    );
  // A label that is read twice, or not at all, says less than the number does.
  const isFree = (figure: Figure) =>
    figure.name
      ? figures.some(
          ({ name, value }) => name === figure.name && value === right.get(name as StatisticName),
        )
      : !labelsFit(figure);
  return new Map(
    [...right].flatMap(([name, value]) => {
      const labelled = figures.filter((figure) => figure.name === name);
      const figure =
        labelled.find((each) => each.value === value) ??
        figures.findLast((each) => each.value === value && isFree(each)) ??
        labelled[0] ??
        figures.findLast((each) => each.value === value && !each.name);
      return figure ? [[name, figure.place] as const] : [];
    }),
  );
}

export function valueOf(
  name: StatisticName,
  figures: readonly Figure[],
  places: Places,
): number | null | undefined {
  const figure =
    figures.find(({ place }) => place === places.get(name)) ??
    figures.find((each) => each.name === name);
  return figure?.value;
}
