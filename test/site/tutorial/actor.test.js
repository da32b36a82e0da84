import { expect, test } from 'vitest';
import { startActor } from '../../../docs/apps/tutorial/worker/actor.ts';
import { changed, outlineOf, solutionOf } from '../../support/tutorial-code.js';

async function verdictOn(code) {
  const { title, message, advice, slips = [] } = await startActor(code, () => {});
  return [title, message, advice, ...slips.map(({ cause }) => cause)].join(' ');
}

/** The outline, with more to do on each event, and before each drawing. */
const balloon = (react, act = '') =>
  outlineOf('actor')
    .replace('// Was a game won, or lost?', react)
    .replace('act(world) {', `act(world) { ${act};`);
const onEnd = (react) => `if (event.type === 'gameEnded') { ${react} }`;
const COLOUR = "this.color = event.won ? 'green' : 'red';";

test.each([
  ['is the solution', solutionOf('actor')],
  ['changes only its colour', balloon(onEnd(COLOUR))],
  ['rises on a win, and no more', balloon('if (event.won) this.y -= 5;')],
  [
    'glides',
    balloon(onEnd('this.speed = event.won ? -9 : 9'), 'this.y += (this.speed ?? 0) * world.dt'),
  ],
  ['goes by the outcome', balloon(onEnd('this.y += /natural|Made/.test(event.outcome) ? -9 : 9'))],
  ['follows the balance', balloon('', 'this.y = 300 - world.simulation.balance / 5')],
  [
    'says so',
    balloon(onEnd("this.word = event.won ? '🎉' : '💀'"), "world.text(this.word ?? '', 9, 400)"),
  ],
  ['pops on a loss', balloon(onEnd('this.popped = !event.won'), 'if (this.popped) return')],
  [
    'shakes on a win',
    balloon(
      onEnd('this.isGlad = event.won'),
      'if (this.isGlad) this.y = 110 + 9 * Math.sin(9 * world.time)',
    ),
  ],
  [
    'leaves by the top, and comes back below',
    balloon(onEnd('this.isGlad = event.won'), 'if (this.isGlad) this.y = (this.y + 475) % 480'),
  ],
  [
    'grows, and its string hangs lower',
    `class Balloon {
      size = 28;
      act(world) { world.rect(99, 99 + this.size, 2, 70); world.circle(99, 99, this.size); }
      react(event) { ${onEnd('this.size += event.won ? 9 : -9')} }
    }`,
  ],
  [
    'jitters, under falling confetti',
    balloon(
      onEnd('this.bits = event.won ? 50 : 0'),
      `for (let bit = 0; bit < this.bits; bit++) world.circle(800 * Math.random(), 99 * world.time, 3);
       this.y += Math.random() - 0.5`,
    ),
  ],
  [
    'picks another colour on a win',
    balloon(`const old = this.color;
      while (event.won && this.color === old) this.color = Math.random() < 0.9 ? old : 'red';`),
  ],
  [
    'flashes by the clock',
    balloon(
      'if (event.won) this.until = Date.now() + 300',
      'if (new Date() < this.until) world.rect(0, 0, 9, 9)',
    ),
  ],
])('an actor that %s is right', async (_, code) => {
  expect(await verdictOn(code)).toMatch(/^Right/);
});

test.each([
  ['is the outline', outlineOf('actor')],
  ['moves at random', balloon('', 'this.y = 400 * Math.random()')],
  ['reacts at random', balloon(onEnd('this.y += Math.random() < 0.5 ? -30 : 30'))],
  ['goes by the clock', balloon('', 'this.y = performance.now() % 400')],
  ['counts the balloons', `let made = 0; ${balloon('', 'this.y = this.number ??= ++made')}`],
  ['rises after any game', balloon(onEnd('this.y -= 30'))],
  [
    'shows the total',
    balloon('this.total = event.total ?? this.total', 'world.text(this.total, 9, 9)'),
  ],
  [
    'takes any 7 for a win',
    balloon("if (event.total) this.color = event.total === 7 ? 'green' : 'red'"),
  ],
  ['knows only naturals', balloon("if (event.outcome === 'natural') this.y -= 30")],
])('an actor that %s ignores the result', async (_, code) => {
  expect(await verdictOn(code)).toMatch(/^Not yet .*looks the same after a win .* after a loss/);
});

test.each([
  ['has its signs crossed', changed('actor', '-30 : 30', '30 : -30'), 'sinks on a win'],
  ['sinks on every other event', balloon('this.y += event.won ? -10 : 30'), 'sinks on a win'],
  [
    'glides down',
    balloon('this.speed ||= event.won', 'if (this.speed) this.y += world.dt'),
    'sinks on a win',
  ],
  ['rises either way', balloon(onEnd(`${COLOUR} this.y -= 30`)), 'rises on a loss'],
  [
    'is an emoji',
    `class Balloon {
      y = 99;
      act(world) { world.text('🎈', 99, this.y, 60); }
      react(event) { if (event.won) this.y += 30; }
    }`,
    'sinks on a win',
  ],
])('an actor that %s goes the wrong way', async (_, code, fault) => {
  expect(await verdictOn(code)).toMatch(new RegExp(`^Not yet .*${fault}`));
});

test.each([
  ['world.dt', 'world.td', /^An error on line 8 .* needs a number for x, not NaN/],
  ['act(world) {', 'act(world) { return;', /draws nothing/],
  ['act(world)', 'Act(world)', /^Balloon has no method act/],
  ['react(event)', 'react = 1; hear(event)', /^Balloon has no method react/],
  ['class Balloon', 'const Balloon = () => {}; class Other', /^Balloon is no class/],
  ["'seagreen'", 'seagreen', /put it in quotes: 'seagreen'/],
  ['react(event)', 'React(event)', /write react, not React/],
  ['this.y +=', 'y +=', /owner before it: this\.y/],
  ["'gameEnded'", "'gameended'", /write 'gameEnded'/],
])('%j as %j is explained', async (from, to, lesson) => {
  expect(await verdictOn(changed('actor', from, to))).toMatch(lesson);
});
