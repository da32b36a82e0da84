import { money } from '../../../transcript/judge/findings.js';
import { BET, visit, type Script, type Visit } from '../script.js';
import { fail, NO_REPLAY, PASS } from '../verdict.js';
import type { ScriptedCheck } from './definition.js';
import { asksStakes } from './money.js';
import { readerOf, STATISTICS, titleOf } from './statistics.js';

/** It leaves every statistic above those of the next, and ends on a short bet. */
const FIRST = visit('7, 4 9 4, 2, 3, 12, 2, 3', { balance: 2 * BET + 17 });
const SECOND = { name: 'Grace', balance: 76, bet: 38 };

const after = (second: Visit): Script => ({ visits: [FIRST, second] });

/** A session after a replay is held against the same session on its own, so no other fault counts. */
export const reset: ScriptedCheck = {
  title: 'A replay starts afresh',
  scripts: () => [after(visit('2, 3', SECOND)), after(visit('7, 2, 3, 12', SECOND))],
  async judge({ sessions: [first, second] }, exam) {
    if (!second?.hasPlayed || !asksStakes(second)) return NO_REPLAY;
    const alone = (await exam.try({ visits: [second.visit] }))?.sessions[0];
    if (!alone?.isSound) return NO_REPLAY;
    const carried = (
      what: string,
      expected: number | string,
      actual: number | string,
      shown = String,
    ) =>
      fail(
        `After a replay, ${what} ${shown(actual)}, but the same session on its own gives ${shown(expected)}: start everything afresh.`,
        expected,
        actual,
      );
    const inDollars = ((amount: number) => money(amount)) as typeof String;

    for (const [at, right] of alone.ledger.entries()) {
      const entry = second.ledger[at];
      if (entry && entry.bet !== right.bet)
        return carried(`the bet of game ${at + 1} is`, right.bet, entry.bet, inDollars);
      if (entry && entry.after !== right.after)
        return carried(`the balance after game ${at + 1} is`, right.after, entry.after, inDollars);
    }
    if (!second.isSound)
      return carried('a game is decided', 'one by the rules', 'against the rules');
    if (second.games.length !== alone.games.length)
      return carried('the number of games is', alone.games.length, second.games.length);
    const { model, read } = await readerOf(exam);
    // A count of rolls that no game resets is that statistic's fault, though a replay shows it too.
    const addsUp = model !== undefined && (read('maxRolls', model) ?? 0) > model.games.length;
    for (const name of STATISTICS.filter((each) => each !== 'maxRolls' || !addsUp)) {
      const [expected, actual] = [read(name, alone), read(name, second)];
      if (typeof expected === 'number' && typeof actual === 'number' && actual !== expected)
        return carried(`"${titleOf(name)}" is`, expected, actual);
    }
    const [oldName, newName] = [first.visit.name, second.visit.name];
    const isAsked = second.asked.some(({ topic }) => topic === 'name');
    const keepsName =
      isAsked &&
      second.games.some(({ turns }) => turns.some(({ text }) => text.includes(oldName))) &&
      !alone.text.includes(oldName);
    return keepsName ? carried('the player is called', newName, oldName) : PASS;
  },
};
