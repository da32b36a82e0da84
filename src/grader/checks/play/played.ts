import type { Assignment } from '../../assignment.js';
import type { Step } from '../../program.js';
import type { Visit } from '../script.js';
import type { Dealer } from './dealer.js';
import type { Prompt, Setting } from './prompt.js';

export interface Asked {
  readonly topic: Setting | 'replay' | 'aside' | 'guess';
  readonly prompt: Prompt;
  /** Null where the player gave up. */
  readonly answer: string | null;
  readonly step: number;
  /** How many rolls the session had by then. */
  readonly rolls: number;
  readonly inPlay: boolean;
}

/** One session as it went. */
export interface Played {
  readonly visit: Visit;
  readonly dealer: Dealer;
  readonly asked: Asked[];
  /** The step at which it began. */
  readonly from: number;
  /** Since the last of the opening questions. */
  draws: number;
  hasPlayed: boolean;
}

/** What is known of a program's dialogue. */
export interface Habits {
  readonly assignment: Assignment;
  readonly hasOwnDice: boolean;
  /** The last question before play: null if there is none, and undefined until that is known. */
  readonly lastSetting: Setting | null | undefined;
  /** The shapes of questions such as "Keep playing?". */
  readonly betweenGames: Set<string>;
  /** What questions turned out to ask for, by their shapes, whatever their words suggest. */
  readonly meanings: Map<string, Setting>;
}

export const SETTINGS: readonly Setting[] = ['name', 'balance', 'bet'];

/** What a question is about, and what to type at it. */
export type Reply = [topic: Asked['topic'], answer: string | null];

/** The moment at which a program waits for an answer. */
export interface Wait {
  readonly session: Played;
  readonly habits: Habits;
  readonly steps: readonly Step[];
  /** How often in a row this has been asked, with no roll between. */
  readonly repeats: number;
}

/** Whether the answer was a try, so that what follows from it is no fault. */
export const isGuess = ({ topic, prompt }: Asked) =>
  topic === 'guess' || (topic === 'replay' && prompt.kind === 'unknown' && prompt.shape !== '');

export const askedAbout = ({ asked }: Played, topic: Asked['topic']) =>
  asked.filter((each) => each.topic === topic);
