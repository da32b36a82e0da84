// Which of some known words a person meant.
import { closestMatch } from 'leven';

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
  const maxDistance = Math.min(Math.floor(word.length / 2.5), 4);
  const nearest = closestMatch(lettersOf(word), choices.flatMap(spellings), { maxDistance });
  return nearest && choices.find((choice) => spellings(choice).includes(nearest));
}
