import { playGames, type Setup } from '../setup.js';
import { printed } from '../screen.js';
import { NAME } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';

const ADVICE = 'read the whole line, and take whatever it holds';

/** With any other name, the same answers lead to the same first roll. */
export async function name(setup: Setup): Promise<Verdict> {
  const usual = await playGames(setup, [], 2);
  const { opening, lead } = usual;
  if (!opening.some(({ role }) => role === 'name')) {
    const fault = { expected: 'a question for the name', actual: 'none', rolls: 1 };
    return opening.every(({ role }) => role)
      ? fail('It never reads the name of the player.', usual, fault)
      : skip('The grader could not tell which question is for the name.');
  }
  for (const typed of ['Mary Ann Lee', '']) {
    const answers = opening.map(({ role, answer }) => (role === 'name' ? typed : answer));
    const script = { games: [setup.solution.craps], isOdd: true };
    const play = await setup.solution.play(script, (_, before, { rolls }) =>
      rolls > 0 ? null : (answers[before.length] ?? null),
    );
    const what = typed === '' ? 'an empty name' : `the name "${typed}"`;
    const wrong = (does: string, expected: string, actual: string) =>
      fail(`It ${does} ${what}: ${ADVICE}.`, play, { expected, actual, rolls: 1 });
    if (play.rolls === 0 || play.opening.length !== opening.length) {
      return play.ending.type === 'crashed'
        ? wrong('crashes after', 'a game', 'a crash')
        : wrong('does not take', 'a game', 'none');
    }
    if (lead.includes(NAME) && !printed(play.steps).toLowerCase().includes(typed.toLowerCase()))
      return wrong('keeps only a part of', typed, 'a part of it');
  }
  return PASS;
}
