import { describe, expect, test } from 'vitest';
import { open, play, playFiles } from './support.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Each spelling is rolled six times, and must show each face in turn, for one draw each. */
function expectFaces({ story, ending }, spellings) {
  expect(ending).toEqual({ type: 'exited' });
  const lines = story.replace(/\[6?\](\d)/g, '$1').split('\n');
  expect(spellings.map((spelling, line) => [spelling, lines[line]])).toEqual(
    spellings.map((spelling) => [spelling, '123456']),
  );
}
const facesFor = (spellings) => ({ faces: spellings.flatMap(() => FACES) });

describe('Java', () => {
  const main = (body, rest = '') => `import java.util.*; import java.io.*; ${rest}
    public class Main { public static void main(String[] args) throws Exception {
      ${body} } }`;

  test('every spelling of a die is loaded', async () => {
    const spellings = [
      'new Random().nextInt(6) + 1',
      'new Random(42).nextInt(1, 7)',
      'new java.util.Random ().ints(1, 7).findFirst().getAsInt()',
      'new Random().ints(1, 1, 7).sum()',
      'new Cup().nextInt(6) + 1',
      'new Random() {}.nextInt(6) + 1',
      '((Supplier<Random>) Random::new).get().nextInt(6) + 1',
      '(int) (((DoubleSupplier) Math::random).getAsDouble() * 6) + 1',
      'Math.abs(new Random().nextInt()) % 6 + 1',
      'Math.floorMod(new Random().nextLong(), 6) + 1',
      '(int) (new Random().nextDouble() * 6) + 1',
      '(int) (new Random().nextFloat() * 6) + 1',
      '(int) new Random().nextDouble(1, 7)',
      '(int) Math.ceil(java.lang.Math.random() * 6)',
      '(int) (StrictMath.random() * 6 + 1)',
      '(int) floor(random() * 6) + 1',
      'ThreadLocalRandom.current().nextInt(1, 7)',
      'current().nextInt(6) + 1',
      'new SecureRandom().nextInt(6) + 1',
      'java.security.SecureRandom.getInstanceStrong().nextInt(6) + 1',
      'new SplittableRandom(1).nextInt(1, 7)',
      'RandomGenerator.getDefault().nextInt(1, 7)',
      'RandomGeneratorFactory.of("Random").create().nextInt(1, 7)',
    ];
    const rest = `import java.util.function.*; import java.util.random.*;
      import java.security.SecureRandom; import java.util.concurrent.ThreadLocalRandom;
      import static java.lang.Math.*; import static java.util.concurrent.ThreadLocalRandom.current;
      class Cup extends Random { Random[] spare = new Random[2]; SecureRandom safe = new SecureRandom(); }`;
    const body = spellings.map(
      (die) => `for (int i = 0; i < 6; i++) System.out.print(${die}); System.out.println();`,
    );
    expectFaces(
      await playFiles({ 'Main.java': main(body.join('\n'), rest) }, facesFor(spellings)),
      spellings,
    );
  });

  test('reads as at a terminal, sleeps for no time, and may end with any status', async () => {
    const body = `System.out.print("Math.random()?"); String a = new Scanner(System.in).nextLine();
      System.err.print("b?"); int b = new Scanner(System.in).nextInt();
      String c = new BufferedReader(new InputStreamReader(System.in)).readLine();
      Console console = System.console(); String d = console.readLine("%s?", "d");
      char e = (char) System.in.read();
      Thread.sleep(99999); java.util.concurrent.TimeUnit.HOURS.sleep(1);
      System.out.printf("%s %d %s %s %c %,.1f", a, b, c, d, e, 1500.0); System.exit(3);`;
    expect(
      await playFiles({ 'Main.java': main(body) }, { answers: ['Zoë', '2', '', 'x y', 'e'] }),
    ).toEqual({
      story: 'Math.random()?<Zoë>b?<2><>d?<x y><e>Zoë 2  x y e 1,500.0',
      ending: { type: 'exited' },
    });
  });

  test('a crash names the line in the file as it was handed in', async () => {
    const body = `String fate = new Scanner(System.in).next();
      if (fate.equals("closed")) { new Scanner(System.in).close(); new Scanner(System.in).next(); }
      if (fate.equals("hog")) for (List<long[]> all = new ArrayList<>(); ; ) all.add(new long[99999]);
      new
        Random().nextInt(0);`;
    const submission = await open({ 'lee_123_Main-1.java': main(body) });
    const messageOf = async (fate) => (await play(submission, { answers: [fate] })).ending.message;
    expect(await messageOf('closed')).toBe(
      'The program crashed at lee_123_Main-1.java:4 with java.util.NoSuchElementException. Was a Scanner on System.in closed before?',
    );
    expect(await messageOf('hog')).toMatch(/java:5 with java.lang.OutOfMemoryError/);
    expect(await messageOf('bound')).toMatch(/java:7 with .*bound must be positive\.$/);
  });

  test("a compile error is in the student's own words", async () => {
    const { failure } = await open({ 'src/Main.java': main('int die = Math.random();') });
    expect(failure.message).toMatch(
      /^The program does not compile: src\/Main.java:3: incompatible/,
    );
    expect(failure.detail).toContain('int die = Math.random();');
  });

  test("builds a project among an IDE's leftovers, saved on Windows", async () => {
    const game = `package edu.craps;\r\nimport edu.parts.*; import edu.spare.*;\r\nclass Game { public static void main(String[] a) {
      new java.util.Scanner(System.in).nextLine(); System.out.print("é" + Die.roll() + new Random().year); } }`;
    const die = `package edu.parts; public class Die { public static void main(String[] a) {}
      public static int roll() { return (int) (Math.random() * 6) + 1; } }`;
    const files = {
      'src/edu/craps/Game.java': Buffer.from(`\ufeff${game}`, 'utf16le'),
      'src/edu/craps/Random.java': Buffer.from(
        'package edu.craps; class Random { String year = "ñ"; }',
        'latin1',
      ),
      'src/edu/parts/Die.java': `\ufeff${die}`,
      'src/edu/parts/Die - Copy.java': die.replace('+ 1', '+ oops'),
      'src/edu/spare/Chip.java': 'package edu.spare; public class Chip {}',
      'src/module-info.java': 'module craps { requires junit; }',
      'src/Main.java': main('System.out.println("Hello world!");'),
      'src/Lab1.java': 'class Lab1 { broken',
      'test/edu/craps/GameTest.java':
        'package edu.craps; import org.junit.*; class GameTest { Game g; }',
      'backup/Game.java': game.replace('é', 'old'),
      'bin/edu/craps/Game.class': 'stale',
      'doc/script.js': 'Math.random()',
    };
    expect((await playFiles(files, { answers: [''], faces: [4] })).story).toBe('<>[]é4\ufffd');
  });
});

describe('Python', () => {
  test('every spelling of a die is loaded, and no draw of a library', async () => {
    const spellings = [
      'random.randint(1, 6)',
      'randrange(6) + 1',
      'random.choice([1, 2, 3, 4, 5, 6])',
      'random.choices(range(1, 7))[0]',
      'random.sample(range(1, 7), 1)[0]',
      'int(random.random() * 6) + 1',
      'int(random.uniform(1, 7))',
      'random.getrandbits(32) % 6 + 1',
      'random.Random(5).randint(1, 6)',
      'random.SystemRandom().randint(1, 6)',
      'secrets.randbelow(6) + 1',
      'secrets.choice(range(1, 7))',
    ];
    const lines = spellings.map((die) => `for _ in range(6): print(${die}, end="")\nprint()`);
    const head =
      'import random, secrets, tempfile\nfrom random import randrange\ntempfile.mkdtemp()\nrandom.seed(1)';
    expectFaces(
      await playFiles({ 'a.py': [head, ...lines].join('\n') }, facesFor(spellings)),
      spellings,
    );
  });

  test('finds the start among modules and tests', async () => {
    const files = {
      'game/main.py': Buffer.from(
        '# coding: cp1252\r\nimport sys, time\r\nfrom .dice import roll\r\nif __name__ == "__main__":\r\n' +
          '  a = input("é?"); time.sleep(999); print(a, roll(), file=sys.stderr); sys.stdin.readline(); exit(2)',
        'latin1',
      ),
      'game/dice.py':
        'import random\ndef roll(): return random.randint(1, 6)\nif __name__ == "__main__": print(roll())',
      'test_main.py': 'import pytest, game.main\npytest.main(',
    };
    expect(await playFiles(files, { answers: ['Zoë', ''], faces: [5] })).toEqual({
      story: '\ufffd?<Zoë>[6]Zoë 5\n<>',
      ending: { type: 'exited' },
    });
  });

  test('reports a syntax error and a crash', async () => {
    expect((await open({ 'a.py': '\nprint "hi"' })).failure.message).toMatch(
      /compile: a.py:2: Missing paren/,
    );
    const { ending } = await playFiles({ 'src/a.py': '\nint(input())' }, { answers: ['x'] });
    expect(ending.message).toMatch(/^The program crashed at src\/a.py:2 with ValueError: invalid/);
    expect(ending.detail).toContain('File "src/a.py", line 2');
  });
});

describe('JavaScript', () => {
  test('every spelling of a die is loaded', async () => {
    const spellings = [
      'Math.floor(Math.random() * 6) + 1',
      'randomInt(1, 7)',
      'randomInt(6) + 1',
      'crypto.getRandomValues(new Uint32Array(1))[0] % 6 + 1',
    ];
    const lines = spellings.map(
      (die) => `for (let i = 0; i < 6; i++) process.stdout.write('' + (${die})); console.log();`,
    );
    const source = ["import { randomInt } from 'crypto';", ...lines].join('\n');
    expectFaces(await playFiles({ 'a.js': source }, facesFor(spellings)), spellings);
  });

  const play =
    "const a = await ask('a?'); await sleep(); console.error(a); console.log(await ask('b?'));";
  const sleep = 'const sleep = () => new Promise((done) => setTimeout(done, 99999));';
  const say = 'const say = (text) => process.stdout.write(text);';
  test.each(
    Object.entries({
      readline: `const rl = require('readline').createInterface(process.stdin, process.stdout);
        const ask = (q) => new Promise((done) => rl.question(q, done)), end = () => rl.close();`,
      'readline/promises': `import { createInterface } from 'node:readline/promises';
        import { stdin as input, stdout as output } from 'node:process';
        const ask = async (q) => { const rl = createInterface({ input, output });
          try { return await rl.question(q); } finally { rl.close(); } };`,
      'an iterator of lines': `const rl = require('readline').createInterface({ input: process.stdin });
        const lines = rl[Symbol.asyncIterator](), end = () => rl.close();
        const ask = async (q) => (say(q), (await lines.next()).value);`,
      'data events': `const end = () => process.stdin.pause();
        const ask = (q) => new Promise((done) => (say(q), process.stdin.once('data', (d) => done(String(d).trim()))));`,
      readSync: `const ask = (q) => { say(q); const b = Buffer.alloc(99);
        return b.toString('utf8', 0, require('fs').readSync(0, b, 0, 99)).trim(); };`,
      readFileSync: `const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n').map((l) => l.trim());
        let i = 0; const ask = (q) => (say(q), i < lines.length ? lines[i++] : '');`,
      prompt: 'const ask = prompt;',
      'prompt-sync': "const prompt = require('prompt-sync')({ sigint: true }), ask = prompt;",
      'readline-sync': "import { question as ask } from 'readline-sync';",
    }),
  )('answers %s', async (_, head) => {
    const source = `${head} ${sleep} ${say} (async () => { ${play} if (typeof end === 'function') end(); })();`;
    expect(await playFiles({ 'a.js': source }, { answers: ['Zoë', '2'] })).toEqual({
      story: 'a?<Zoë>Zoë\nb?<2>2\n',
      ending: { type: 'exited' },
    });
  });

  test('uses the packages that were handed in', async () => {
    const files = {
      'main.js': "console.log(require('paint')(require('./lib/die')()))",
      'lib/die.js': 'module.exports = () => Math.ceil(Math.random() * 6)',
      'node_modules/paint/index.js': 'module.exports = (text) => `*${text}*`',
    };
    expect((await playFiles(files, { faces: [2] })).story).toBe('[]*2*\n');
  });

  test('reports a syntax error and a crash', async () => {
    expect((await open({ 'a.js': '\nlet = = 1' })).failure.message).toMatch(
      /compile: a.js:2: SyntaxError/,
    );
    const { ending } = await playFiles({ 'a.mjs': '\n(async () => nothing())();' });
    expect(ending.message).toBe(
      'The program crashed at a.mjs:2 with ReferenceError: nothing is not defined.',
    );
  });
});
