import { scriptOf, type Exam } from '../exam.js';
import { printed } from '../screen.js';
import { NAME } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';

const ADVICE = 'read the whole line, and take whatever it holds';

/** With any other name, the same answers lead to the same first roll. */
export async function name(exam: Exam): Promise<Verdict> {
  const usual = await exam.solution.try(scriptOf(exam, [], 2));
  const [{ opening }] = usual.sessions;
  if (!opening.some(({ role }) => role === 'name')) {
    return opening.every(({ role }) => role)
      ? fail('It never reads the name of the player.', usual, {
          expected: 'a question for the name',
          actual: 'none',
          rolls: 1,
        })
      : skip('The grader could not tell which question is for the name.');
  }
  for (const typed of ['Mary Ann Lee', '']) {
    const answers = opening.map(({ role, answer }) => (role === 'name' ? typed : answer));
    const script = { games: [exam.solution.craps], isOdd: true };
    const play = await exam.solution.play(script, (_, before, { rolls }) =>
      rolls > 0 ? null : (answers[before.length] ?? null),
    );
    const [session] = play.sessions;
    const what = typed === '' ? 'an empty name' : `the name "${typed}"`;
    if (session.rolls === 0 || session.opening.length !== opening.length) {
      const does = play.ending.type === 'crashed' ? 'crashes after' : 'does not take';
      return fail(`It ${does} ${what}: ${ADVICE}.`, play, {
        expected: 'a game',
        actual: play.ending.type === 'crashed' ? 'a crash' : 'none',
        rolls: 1,
      });
    }
    const isShown = usual.sessions[0].lead.includes(NAME);
    if (isShown && !printed(play.steps).toLowerCase().includes(typed.toLowerCase()))
      return fail(`It keeps only a part of ${what}: ${ADVICE}.`, play, {
        expected: typed,
        actual: 'a part of it',
        rolls: 1,
      });
  }
  return PASS;
}
