import { setImmediate as letSignalsIn } from 'node:timers/promises';
import type { CrapsEvent } from '../../core/events.js';
import { Simulation } from '../../core/simulation.js';
import { formatEvent, formatStatistics, type FormatOptions } from '../../text/format.js';
import { dollars, formatCount } from '../../text/numbers.js';
import { printableJson } from '../../text/printable.js';
import { interruptible } from '../interrupt.js';
import { startProgress } from '../progress.js';
import { joinLines, note, paint, write, writeJson, writeLines } from '../terminal.js';

export interface Style extends FormatOptions {
  readonly quiet?: boolean;
  readonly json?: boolean;
}

const CHARACTERS_PER_WRITE = 32_768;
const GAMES_BETWEEN_PAUSES = 50_000;

/** Plays a session to its end, or to the end of a game after Ctrl-C, and prints it. */
export async function printSession(start: Simulation, style: Style): Promise<Simulation> {
  const end = await interruptible((signal) =>
    style.quiet ? playQuietly(start, signal) : playAloud(start, style, signal),
  );
  const statistics = formatStatistics(end.metrics, { fixSpelling: style.fixSpelling });
  if (style.json) await writeJson(end.metrics);
  else await writeLines([...(style.quiet ? [] : ['']), ...statistics]);
  const games = formatCount(end.metrics.gamesPlayed, 'game');
  if (end.finishReason === 'outOfDice') {
    note(`The rolls ran out after ${games}. A game that they cut off does not count.`);
  } else if (end.finishReason === 'stopped') {
    note(`Interrupted after ${games}: these are the statistics so far.`);
  }
  return end;
}

async function playAloud(
  state: Simulation,
  style: Style,
  signal: AbortSignal,
): Promise<Simulation> {
  let text = '';
  for (;;) {
    for (const event of state.events) text += render(event, style);
    if (state.finishReason !== null) break;
    if (text.length >= CHARACTERS_PER_WRITE) {
      await write(text);
      text = '';
    }
    state = Simulation.reduce(state, { type: signal.aborted ? 'stop' : 'playGame' });
  }
  await write(text);
  return state;
}

async function playQuietly(state: Simulation, signal: AbortSignal): Promise<Simulation> {
  const progress = startProgress();
  while (state.finishReason === null) {
    state = signal.aborted
      ? Simulation.reduce(state, { type: 'stop' })
      : Simulation.run(state, { games: GAMES_BETWEEN_PAUSES });
    const games = formatCount(state.metrics.gamesPlayed, 'game');
    progress.show(`${games} played, balance ${dollars(state.balance)}`);
    await letSignalsIn();
  }
  progress.clear();
  return state;
}

function render(event: CrapsEvent, { json, name, fixSpelling }: Style): string {
  if (json) return `${printableJson(event)}\n`;
  const lines = formatEvent(event, { name, fixSpelling });
  if (event.type !== 'gameEnded') return joinLines(lines);
  return joinLines(lines.map((line) => paint(event.won ? 'green' : 'red', line)));
}
