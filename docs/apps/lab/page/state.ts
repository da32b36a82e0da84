// All that the page shows. The desk holds what is stored, and `state` what ends with the page.
import type { StrategyChances } from 'simcraps/strategy';
import type { CrapsTableElement } from 'simcraps/table-element';
import { openMemory } from '../../shared/memory.ts';
import { openDesk } from '../model/desk.ts';
import { isLink, readLink } from '../model/link.ts';
import { reportSchema, type Report } from '../model/report.ts';

export interface Worth {
  /** As JSON. */
  question: string;
  job: AbortController;
  exact?: StrategyChances;
  whyNot?: string;
}

export interface Watch {
  title: string;
  element: CrapsTableElement;
  opener: HTMLElement;
  rolls: number;
  rolled: number;
  /** How the session ends if it is left alone, and how it did end. */
  net: number;
  endedAt?: number;
}

interface State {
  /** By the place of each strategy. */
  worths: (Worth | undefined)[];
  /** The last thing that was set aside or deleted. */
  undoable?: { message: string; undo: () => void };
  run?: { job: AbortController; played: number; sessions: number };
  status: string;
  report?: Report;
  watch?: Watch;
  speed: number;
  /** It is shown only while the setup, as JSON, is the one that it was made of. */
  share?: { of: string; href?: string; message: string };
}

export const fragment = location.hash;
export const link = isLink(fragment) ? await readLink(fragment) : {};

export const own = openMemory('lab');
const ofThisTab = openMemory(`lab${fragment}`, () => sessionStorage);
export const desk = openDesk(own, link.setup && { setup: link.setup, memory: ofThisTab });

export const state: State = {
  worths: [],
  status: '',
  report: reportSchema.safeParse(desk.memory.recallJson('report-2')).data,
  speed: 3,
};

export const changes = new EventTarget();

/** Draws the page again, after any change to the desk or the state. */
export function update(change: Partial<State> = {}): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event('change'));
}
