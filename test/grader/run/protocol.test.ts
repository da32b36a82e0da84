import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderOf, open } from './support.js';

/** Each program reads what it is to do. `die` and `coin` draw from 6 and from 2. */
const PROGRAMS = {
  'Main.java': `import java.util.*; public class Main { static Random r = new Random();
    static int die() { return r.nextInt(6) + 1; }
    public static void main(String[] a) { Scanner in = new Scanner(System.in);
      for (;;) { String[] words = in.nextLine().split(" "); int n = Integer.parseInt(words[1]), sum = 0;
        switch (words[0]) {
          case "pairs": for (int i = 0; i < n; i++) sum += die() + die(); System.out.print(sum); break;
          case "list": for (int i = 0; i < n; i++) System.out.println("Game " + i + " rolled " + die()); break;
          case "slow": for (int i = 0; i < n; i++, die()) for (long t = System.nanoTime(); System.nanoTime() - t < 1e7;); break;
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
    elif word == "slow":
        for i in range(n):
            due = time.time() + 0.01 * die()
            while time.time() < due: pass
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

test.each(['Main.java', 'a.py'])('%s may take longer than a pause over a repeat', async (name) => {
  const submission = await open({ [name]: PROGRAMS[name] }, { timeoutMs: 1000 });
  const { story, ending } = await run(submission, ['slow 300'], [1, same]);
  expect([story, ending.type]).toEqual(['>[6]{1x299}', 'stopped']);
});

describe('what the grader cannot follow', () => {
  const java = (body) => ({
    'Main.java': `public class Main { public static void main(String[] a) throws Exception {
      Thread worker = new Thread(() -> Math.random()); ${body} } }`,
  });
  const python = (body) => ({
    'a.py': `import random, threading\nworker = threading.Thread(target=lambda: random.random())\n${body}`,
  });
  const pool = (method) =>
    python(`import multiprocessing\ndef roll(_): return random.random()
if __name__ == "__main__": multiprocessing.get_context("${method}").Pool(2).map(roll, [1, 2])`);
  const worker = `const { Worker, isMainThread } = require('worker_threads');
    if (isMainThread) new Worker(__filename); else Math.random();`;

  test.each([
    ['more than one thread', java('Math.random(); Math.random(); worker.start();')],
    ['more than one thread', python('random.random(); random.random(); worker.start()')],
    ['in a worker', { 'a.js': worker }],
    ['rolls dice in a child process', pool('fork')],
    ['starts a child process', pool('spawn')],
    ['opens a window', java('javax.swing.JOptionPane.showInputDialog("Bet?");')],
    ['opens a window', python('import turtle\ntry: turtle.forward(1)\nexcept: pass')],
    ['the module fancy_dice,', python('from fancy_dice.cup import roll')],
    ['the package fancy-dice,', { 'a.js': "require('fancy-dice')" }],
    ['the package fancy-dice,', { 'a.mjs': "import 'fancy-dice'" }],
    ["numpy's multinomial,", python('import numpy\nnumpy.random.multinomial(2, [1 / 6] * 6)')],
  ])('%s (%#)', async (words, files) => {
    expect((await run(await open(files), [], [1, same])).ending).toMatchObject({
      type: 'unsupported',
      message: expect.stringContaining(words),
    });
  });

  test.each([java('worker.start();'), python('worker.start()')])(
    'one worker thread alone is followed (%#)',
    async (files) => {
      expect(await run(await open(files), [], [1])).toMatchObject({
        story: '[null]',
        ending: { type: 'exited' },
      });
    },
  );
});

describe("Python's libraries", () => {
  test("numpy gives its own shapes, types and errors, with the grader's values", async () => {
    const stories = {
      'np.random.RandomState(1).seed(3)': '(1)(3)None',
      'np.random.seed(5), np.random.seed()': '(5)(None, None)',
      'default_rng(default_rng(7)) and default_rng() and 0': '(7)0',
      'np.random.Generator(np.random.MT19937(8)).integers(6).item()': '(8)[6]3',
      'rng.integers(1, 6, endpoint=True).item()': '[6]4',
      'rng.integers(1, [7, 13])': '[6][12]array([4, 8])',
      'rng.integers(1, 7, (1, 2), np.int8)': '[6][6]array([[4, 4]], dtype=int8)',
      'np.random.randint(1, 7)': '[6]4',
      'np.random.random_integers(6, size=2)': '[6][6]array([4, 4])',
      'np.random.choice([1, 2, 3, 4, 5, 6], 2)': '[6][6]array([4, 4])',
      'np.random.choice(6, 1, p=[1 / 6] * 6)': '[null]array([3])',
      'rng.choice(range(1, 7)).item()': '[6]4',
      'rng.choice(6, 1, p=[1 / 6] * 6)': '[null]array([3])',
      'rng.choice(range(1, 7), 2, replace=False)': '[6][5]array([4, 3])',
      'rng.permutation(3), np.random.permutation([1, 2])':
        '[3][2][1][2][1](array([1, 2, 0]), array([2, 1]))',
      'int(np.random.rand() * 6), int(np.random.random() * 6)': '[null][null](3, 3)',
      '(rng.random(1) * 6).astype(int), int(rng.uniform(1, 7))': '[null][null](array([3]), 4)',
    };
    const lines = Object.keys(stories).map((call) => `print(repr((${call})))`);
    const head = 'import numpy as np\nfrom numpy.random import default_rng\nrng = default_rng()';
    const source = [head, ...lines, 'np.random.randint(7, 1)'].join('\n');
    const { story, ending } = await run(await open({ 'a.py': source }), [], [4]);
    expect(story.trimEnd().split('\n')).toEqual(Object.values(stories));
    expect(ending.message).toMatch(/crashed at a.py:\d+ with ValueError: low >= high/);
  });

  test('a bulk draw is served by repeats', async () => {
    const source = 'import numpy as np\nprint(np.random.randint(1, 7, size=(100000, 2)).sum(0))';
    const dice = [3, 4, { period: 2, count: 150_000 }];
    expect((await run(await open({ 'a.py': source }), [], dice)).story).toBe(
      '[6][6]{2x150000}{2x49998}[300000 400000]\n',
    );
  });

  test('a package that is installed for the user alone is found', async () => {
    const base = folderOf({});
    vi.stubEnv('PYTHONUSERBASE', base);
    onTestFinished(() => vi.unstubAllEnvs());
    const install = `import os, site; folder = site.getusersitepackages(); os.makedirs(folder)
open(folder + "/cup.py", "w").write("SIDES = 6")`;
    execFileSync('python3', ['-c', install]);
    const submission = await open({ 'a.py': 'import cup\nprint(cup.SIDES)' });
    expect((await run(submission, [], [1])).story).toBe('6\n');
  });
});
