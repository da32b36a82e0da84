import { sumOf } from '../../core/roll.js';
import type { Assignment } from '../assignment.js';
import { startOfPlay, type Dialogue } from './play/play.js';
import type { Played } from './play/played.js';
import { readGames, type Game } from './read/games.js';
import { readLedger, type Entry } from './read/ledger.js';
import { readFigures, showsStatistics, type Figure } from './read/statistics.js';
import { printed } from './read/text.js';
import type { Wording } from './read/wording.js';

/** One session, and all that could be read of it. */
export interface Session extends Played {
  readonly text: string;
  readonly games: readonly Game[];
  readonly ledger: readonly Entry[];
  readonly figures: readonly Figure[];
  /** Whether the program itself ended play. */
  readonly isOver: boolean;
  /** Whether all its games are known, and followed the rules. */
  readonly isSound: boolean;
}

/** One run of a script, read. */
export interface Trial extends Dialogue {
  readonly sessions: readonly [Session, ...Session[]];
}

export function readTrial(dialogue: Dialogue, wording: Wording, assignment: Assignment): Trial {
  const { steps, ending } = dialogue;
  const sessions = dialogue.sessions.map((played, number): Session => {
    const { dealt } = played.dealer;
    const next = dialogue.sessions[number + 1];
    const turns = dealt.map(({ roll, step }, at) => ({
      total: sumOf(roll),
      text: printed(steps.slice(step, dealt[at + 1]?.step ?? next?.from)),
    }));
    const isAsked = played.asked.some(({ topic }) => topic === 'replay');
    const isAsPlanned = dealt.length === played.visit.games.flat().length;
    const lastText = turns.at(-1)?.text ?? '';
    const crashedAfter = ending.type === 'crashed' && isAsPlanned && showsStatistics(lastText);
    const isOver = isAsked || next !== undefined || ending.type === 'exited' || crashedAfter;
    // A crash cuts the last turn short, so nothing follows from what it lacks.
    const isCut = !isOver && ending.type !== 'stopped';
    const games = readGames(turns, wording, isOver).filter(
      ({ mistake }) => !(isCut && mistake?.made === 'wentOn' && mistake.rolls === turns.length),
    );
    const lead = printed(steps.slice(startOfPlay(played), dealt[0]?.step));
    return {
      ...played,
      text: printed(steps.slice(played.from, next?.from)),
      games,
      ledger: assignment === 'simulation' ? readLedger(played, lead, games, wording) : [],
      figures: readFigures(lastText, wording.play),
      isOver,
      isSound:
        games.length > 0 &&
        games.every(({ outcome }) => outcome) &&
        (wording.isLegible || isAsPlanned),
    };
  });
  return { ...dialogue, sessions: sessions as [Session] };
}
