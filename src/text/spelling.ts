// Which of some known words a person meant.
import { closest, distance } from 'fastest-levenshtein';

/** "Iron Cross", "iron_cross" and "don't pass" are as good as the words in a list. */
const lettersOf = (word: string) =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_'’-]/g, '');

/** The choice that a word spells, whatever its capitals, spaces and dashes. */
export function sameWord<Choice extends string>(
  word: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => lettersOf(choice) === lettersOf(word));
}

/** The choice that a word misspells, or is one part of, as "molly" is of three-point-molly. */
export function nearestWord(word: string, choices: readonly string[]): string | undefined {
  const spellings = (choice: string) => [choice, ...choice.split('-')].map(lettersOf);
  const letters = lettersOf(word);
  const nearest = closest(letters, ['', ...choices.flatMap(spellings)]);
  if (distance(letters, nearest) > Math.min(word.length / 2.5, 4)) return undefined;
  return choices.find((choice) => spellings(choice).includes(nearest));
}
