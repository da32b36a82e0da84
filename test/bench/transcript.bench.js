import { seededDice, Simulation } from 'simcraps';
import { checkTranscript, formatEvent, formatStatistics } from 'simcraps/text';
import { report } from './measure.js';

const LINES_A_GAME = 6.38;
const MOST_GROWTH = 2;

function transcript(lines) {
  const stop = { maxGames: Math.round(lines / LINES_A_GAME) };
  const start = Simulation.create({ balance: 1e7, bet: 100, stop, dice: seededDice('bench') });
  const games = Array.from(Simulation.stream(start), (event) => formatEvent(event)).flat();
  return { stop, text: [...games, ...formatStatistics(Simulation.run(start).metrics)].join('\n') };
}

/** Of processor time, which a busy machine changes less than the clock. */
function secondsFor(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const [small, large] = [transcript(100_000), transcript(1_000_000)];
let count = 0;

for (const [name, change, passes] of [
  ["in the assignment's words", (text) => text, true],
  [
    'reworded, with time stamps',
    (text) => text.replaceAll('Player', 'Your').replace(/^/gm, '[10:11:12.345] '),
    true,
  ],
  ['wrong everywhere', (text) => text.replace(/\d+/g, () => String((count++ * 7919) % 23)), false],
]) {
  const [tenth, whole] = [small, large].map(({ text, stop }) => {
    const changed = change(text);
    return secondsFor(() => {
      if (checkTranscript(changed, { stop }).ok !== passes) throw new Error(`misjudged: ${name}`);
    });
  });
  const growth = whole / tenth / 10;
  report({
    name: `checkTranscript, a million lines ${name}`,
    result: `${whole.toFixed(1)} s, each line ${growth.toFixed(2)} × as long as among 100,000`,
    target: `at most ${MOST_GROWTH} ×`,
    met: growth <= MOST_GROWTH,
  });
}

// One long line of each thing that the reader repeats over.
const PIECES = ['a', 'A', 'aA', '1', ' ', '1,', '1.', '1:', '$', '-', '[', '(', '.', '\x1b[', 'w/'];
PIECES.push('bet ', 'bet: ', 'win ', 'rolled 5 if ', 'rolled or,', 'name ', 'Replay? ', 'Hello ');
PIECES.push('Enter bet: ', 'Welcome to x! ', 'Replay? Welcome to x! ', 'games 1 ', "'s balance: ");
PIECES.push('Replay? Welcome to x! Enter a: ');

const opening = small.text.slice(0, small.text.indexOf('Rolled') + 'Rolled a 10\n'.length);
const longLines = (piece, length) => {
  const text = `${piece.repeat(length / piece.length)}x\n`;
  const [before, after] = [text, text].map((line) => line.repeat(400_000 / length));
  return secondsFor(() => checkTranscript(`${before}${opening}\n${after}`));
};
const [worst] = PIECES.map((piece) => {
  const [short, long] = [4000, 400_000].map((length) => longLines(piece, length));
  return { piece, growth: long / Math.max(short, 0.02) };
}).sort((a, b) => b.growth - a.growth);
report({
  name: 'checkTranscript, the same text in lines 100 times as long',
  result: `at worst ${worst.growth.toFixed(1)} × the time, for ${JSON.stringify(worst.piece)}`,
  target: 'at most 10 ×',
  met: worst.growth <= 10,
});
