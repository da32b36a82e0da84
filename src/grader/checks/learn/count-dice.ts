// A batch that is played in silence shows its dice in the draws that it takes: under its own dice,
// two different streams of numbers both end with the last roll of the same number of games.
import type { Total } from '../../../core/roll.js';
import { decide, POINTS } from '../../../core/rules.js';
import { totalOf, type Dice } from '../dice.js';
import type { Solution } from '../solution.js';
import { oneSession } from './roles.js';
import { FIRST_ROLLS } from './first-runs.js';

/** Those of the ways under which the rules explain how long its batches are. */
export async function explainingCount(solution: Solution, ways: readonly Dice[]): Promise<Dice[]> {
  const streams = await Promise.all(
    [FIRST_ROLLS, FIRST_ROLLS.toReversed().slice(2)].map(async (round) => {
      const script = { games: [], then: [round], mostRolls: solution.mostRolls, isOdd: true };
      const { rolls } = await solution.play(script, oneSession);
      const fractions = round.flatMap((roll) => solution.dice.fractionsFor(roll, 0) ?? []);
      return { rolls, fractions };
    }),
  );
  return ways.filter((dice) => {
    const [first = [], second = []] = streams.map(({ rolls, fractions }) => {
      const totals = Array.from({ length: fractions.length / dice.draws }, (_, at) =>
        totalOf(dice, fractions.slice(at * dice.draws, (at + 1) * dice.draws)),
      );
      // With one draw a roll, the last of the dealer's rolls may have been only half taken.
      return (dice.draws === 2 ? [rolls] : [2 * rolls - 1, 2 * rolls]).map((count) =>
        gamesIn(totals, count),
      );
    });
    return first.some((games) => second.includes(games) && games > 0);
  });
}

/** 0 if the last of so many rolls ends no game. */
function gamesIn(round: readonly number[], rolls: number): number {
  let [games, point] = [0, null as Total | null];
  for (let at = 0; at < rolls; at++) {
    const total = round[at % round.length] as Total;
    const ruled = decide(POINTS, point, total);
    // A total that two dice cannot show is a point to most programs.
    const isOn =
      ruled === 'pointSet' ||
      ruled === 'noDecision' ||
      (point === null && (total < 2 || total > 12));
    point = isOn ? (point ?? total) : null;
    if (!isOn) games++;
  }
  return point === null ? games : 0;
}
