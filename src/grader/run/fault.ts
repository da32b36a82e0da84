import { stripVTControlCharacters } from 'node:util';
import { formatNumber } from '../../text/numbers.js';
import type { Ending } from '../program.js';
import { LIMITS } from './limits.js';

/** What is wrong with a submission: one sentence, and the words of whatever found it. */
export interface Fault {
  readonly message: string;
  readonly detail: string;
}

const LONGEST_MESSAGE = 300;

/** Both parts may quote a student's text, so they are cut short and lose their control codes. */
export function fault(message: string, detail = ''): Fault {
  return {
    message: plain(message.replace(/\s+/g, ' '), LONGEST_MESSAGE),
    detail: plain(detail, LIMITS.detailCharacters),
  };
}

export const crashed = (message: string, detail?: string): Ending => ({
  type: 'crashed',
  ...fault(message, detail),
});

export const hung = (message: string): Ending => ({ type: 'hung', ...fault(message) });

export const unsupported = (message: string): Ending => ({
  type: 'unsupported',
  ...fault(message),
});

export const FLOODED: Ending = {
  type: 'flooded',
  ...fault(`The program printed more than ${formatNumber(LIMITS.outputCharacters)} characters.`),
};

function plain(text: string, longest: number): string {
  const start = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return stripVTControlCharacters(start)
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trimEnd();
}

/** Thrown when a submission cannot be made into a program. It fails that submission alone. */
export class Unbuildable extends Error {
  readonly fault: Fault;

  constructor(message: string, detail?: string) {
    super(message);
    this.fault = fault(message, detail);
  }
}
