import { describe, expect, test } from 'vitest';
import { open } from './support.js';

/** Each program reads what it is to do. `die` and `coin` draw from 6 and from 2. */
const PROGRAMS = {
  'Main.java': `import java.util.*; public class Main { static Random r = new Random();
    static int die() { return r.nextInt(6) + 1; }
    public static void main(String[] a) { Scanner in = new Scanner(System.in);
      for (;;) { String[] words = in.nextLine().split(" "); int n = Integer.parseInt(words[1]), sum = 0;
        switch (words[0]) {
          case "pairs": for (int i = 0; i < n; i++) sum += die()
            + die(); System.out.print(sum); break;
          case "list": for (int i = 0; i < n; i++) System.out.println("Game " + i + " rolled " + die()); break;
          case "coin": die(); die(); r.nextInt(2); break;
          case "exit": die(); die(); System.out.print("bye"); System.exit(n);
          case "crash": die(); die(); System.out.print("bye"); throw new Error();
          case "hang": die(); die(); System.out.print("bye"); for (;;);
          case "flood": for (;;) System.out.println("again and again");
          case "seed": die(); die(); new Random(n); r.setSeed(System.currentTimeMillis());
            r.setSeed((int) System.currentTimeMillis()); new Random(System.currentTimeMillis() / 1000);
        } } } }`,
  'a.py': `import random, sys, time
def die(): return random.randint(1, 6)
while True:
    word, n = input().split(); n = int(n)
    if word == "pairs": print(sum(die() + die() for _ in range(n)), end="")
    elif word == "list":
        for i in range(n): print("Game", i, "rolled", die())
    elif word == "flood":
        while True: print("again and again")
    else: die(); die()
    if word == "coin": random.randrange(2)
    if word in ("exit", "crash", "hang"): print("bye", end="")
    if word == "exit": sys.exit(n)
    if word == "crash": 1 / 0
    while word == "hang": pass
    if word == "seed":
        random.seed(); random.Random(); random.seed(n); random.Random(time.time())
        random.seed(int(time.time() * 1000) % 2 ** 32); random.seed(int(time.time()))`,
  'a.js': `const { randomInt } = require('crypto'), die = () => randomInt(1, 7), say = (text) => process.stdout.write('' + text);
    for (;;) { const [word, n] = prompt().split(' '); let sum = 0;
      if (word === 'pairs') { for (let i = 0; i < n; i++) sum += die() + die(); say(sum); }
      else if (word === 'list') for (let i = 0; i < n; i++) console.log('Game', i, 'rolled', die());
      else if (word === 'flood') for (;;) console.log('again and again');
      else die(), die();
      if (word === 'coin') randomInt(2);
      if (['exit', 'crash', 'hang'].includes(word)) say('bye');
      if (word === 'exit') process.exit(Number(n));
      if (word === 'crash') throw new Error();
      while (word === 'hang');
    }`,
};

const show = (step) =>
  ({
    output: step.text,
    answer: '>',
    draw: `[${step.bound}]`,
    repeat: `{${step.period}x${step.count}}`,
    seed: `(${step.isClock ? 'clock' : step.value})`,
  })[step.type];

/** Each of `dice` is a face or a repeat, and the last goes on for ever. */
async function run({ program }, answers, dice) {
  const [lines, left] = [[...answers], [...dice]];
  const { steps, ending } = await program.run({
    answer: () => lines.shift() ?? null,
    draw() {
      const die = left.length > 1 ? left.shift() : left[0];
      return typeof die === 'number' ? (die - 0.5) / 6 : die;
    },
  });
  return { steps, ending, story: steps.map(show).join('') };
}

const same = { period: 1, count: 200_000 };

describe.each(Object.entries(PROGRAMS))('%s', (name, source) => {
  const start = (options = {}) => open({ [name]: source }, options);

  test('a site tells two calls of one function apart, and is the same in every run', async () => {
    const submission = await start();
    const sitesOf = async () =>
      (await run(submission, ['pairs 100'], [1])).steps.flatMap(({ site }) => site ?? []);
    const sites = await sitesOf();
    expect(sites[0]).not.toBe(sites[1]);
    expect(sites).toEqual(Array(100).fill(sites.slice(0, 2)).flat());
    expect(await sitesOf()).toEqual(sites);
  });

  test('a repeat lasts until its count, another request, a read, an exit or a crash', async () => {
    const submission = await start();
    const storyOf = async (...script) => (await run(submission, ...script)).story;
    expect(await storyOf(['pairs 60000'], [1, 2, 4, { period: 3, count: 70_000 }])).toBe(
      '>[6][6][6]{3x70000}{3x49997}280000',
    );
    expect(await storyOf(['coin 0'], [1, same, same, 1])).toBe('>[6]{1x1}{1x0}[2]');
    expect(await storyOf(['pairs 1'], [same, 3])).toBe('>{1x0}[6][6]6');
    expect(await storyOf(['exit 3'], [1, same])).toBe('>[6]{1x1}bye');
    expect(await run(submission, ['crash 0'], [1, same])).toMatchObject({
      story: '>[6]{1x1}bye',
      ending: { type: 'crashed' },
    });
  });

  test('a long list of games is cut, a flood is stopped, and a hang shows its output', async () => {
    const submission = await start({ timeoutMs: 1500 });
    const { story, ending } = await run(submission, ['list 100000'], [5, same]);
    expect(ending.type).toBe('stopped');
    expect(story).toMatch(/^>\[6\]Game 0 rolled 5\n\{1x99999\}Game 1 rolled 5\n/);
    expect(story.replace(/Game \d+ rolled 5\n/g, '')).toBe('>[6]{1x99999}…\n');
    expect(story.slice(-20)).toBe('Game 99999 rolled 5\n');
    expect(story.length).toBeLessThan(201_000);
    expect((await run(submission, ['flood 0'], [1])).ending.type).toBe('flooded');
    const hang = await run(submission, ['hang 0'], [1, same]);
    expect([hang.story, hang.ending.type]).toEqual(['>[6]bye', 'hung']);
  });
});

test.each(['Main.java', 'a.py'])('%s tells of each seed that it is given', async (name) => {
  const { story } = await run(await open({ [name]: PROGRAMS[name] }), ['seed 42'], [1, same]);
  expect(story).toBe('>[6]{1x1}(42)(clock)(clock)(clock)');
});
