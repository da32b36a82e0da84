import { describe, expect, test } from 'vitest';
import { open, play, playFiles } from './support.js';

const C = '#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n';
/** Each costs time to compile, so a program includes only those whose words it has. */
const HEADERS = Object.entries({
  chrono: /sleep_for/,
  functional: /bind/,
  iostream: /./,
  random: /mt19937|random_device/,
  string: /./,
  thread: /thread/,
});
const headersFor = (code) =>
  HEADERS.flatMap(([name, words]) => (words.test(code) ? `#include <${name}>\n` : [])).join('');
const inC = (body, top = '') => ({ 'craps.c': `${C}${top}\nint main(void) {\n${body}\n}\n` });
const inCpp = (body, top = '') => ({
  'craps.cpp': `${headersFor(top + body)}using namespace std;\n${top}\nint main() {\n${body}\n}\n`,
});

/** A run whose draws get these replies, and then a half. */
async function run(submission, { replies = [], answers = [] } = {}) {
  expect(submission.failure).toBeUndefined();
  const [repliesLeft, answersLeft] = [[...replies], [...answers]];
  const { steps, ending } = await submission.program.run({
    answer: () => answersLeft.shift() ?? null,
    draw: () => repliesLeft.shift() ?? 0.5,
  });
  const all = (type) => steps.filter((step) => step.type === type);
  const texts = all('output').map(({ text }) => text);
  return { steps, ending, all, printed: texts.join('') };
}

describe('dice', () => {
  async function expectFaces(program, spellings, top = '') {
    const rolls = spellings.map((die) => `printf("%d", (int) (${die}));`).join('\n');
    const submission = await open(program(rolls, top));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      for (const within of [1e-12, 0.5, 1 - 1e-6]) {
        const replies = spellings.map(() => (face - 1 + within) / 6);
        const { printed, all } = await run(submission, { replies });
        expect(all('draw')).toHaveLength(spellings.length);
        expect(printed).toBe(String(face).repeat(spellings.length));
      }
    }
    return submission;
  }

  test('every spelling in C shows the face', async () => {
    const { language } = await expectFaces(inC, [
      'rand() % 6 + 1',
      '1 + (int)(6.0 * rand() / (RAND_MAX + 1.0))',
      '1 + rand() / (RAND_MAX / 6 + 1)',
      '1 + 6 * ((float) rand() / RAND_MAX)',
      'random() % 6 + 1',
      'lrand48() % 6 + 1',
      'drand48() * 6 + 1',
      'arc4random() % 6 + 1',
      'arc4random_uniform(6) + 1',
    ]);
    expect(language).toBe('c');
  });

  test('every spelling in C++ shows the face', async () => {
    const spellings = [
      'std::rand() % 6 + 1',
      'die(twister)',
      'die(device)',
      'die(plain, uniform_int_distribution<>::param_type(1, 6))',
      'uniform_int_distribution(0, 5)(wide) + 1',
      'bind(die, ref(plain))()',
      'uniform_real_distribution<>(1, 7)(twister)',
      'discrete_distribution<>({0, 1, 1, 1, 1, 1, 1})(plain)',
      'twister() % 6 + 1',
      'plain() % 6 + 1',
      'wide() % 6 + 1',
      '1 + 6.0 * twister() / (twister.max() + 1.0)',
    ];
    const top = `random_device device; mt19937 twister(device()); default_random_engine plain;
      std::mt19937_64 wide{random_device{}()}; uniform_int_distribution<int> die(1, 6);`;
    const submission = await expectFaces(inCpp, spellings, top);
    expect(submission.language).toBe('cpp');
    const { all } = await run(submission);
    expect(all('seed')).toEqual([]);
    expect(all('draw')[1].bound).toBe(6);
  });

  test('a random_device can be the die', async () => {
    const files = inCpp('random_device device; unsigned n = device(); cout << n % 6 + 1;');
    expect((await playFiles(files, { faces: [5] })).story).toBe('[]5');
  });

  test('a site tells calls apart through the library, and is the same in each run', async () => {
    const submission = await open(
      inCpp(
        'for (int i = 0; i < 2; i++) { die();\n die(); }',
        'function<int()> die = bind(uniform_int_distribution<>(1, 6), mt19937());',
      ),
    );
    const sites = async () => (await run(submission)).all('draw').map(({ site }) => site);
    const [first, second, ...rest] = await sites();
    expect(first).not.toBe(second);
    expect(rest).toEqual([first, second]);
    expect(await sites()).toEqual([first, second, first, second]);
  });

  test('a repeat ends at its count, another request, a read, a seed, a crash or the exit', async () => {
    const submission = await open(
      inC(
        `roll(1000002); printf("%ld", sum); roll(3); drand48(); roll(4); int key = getchar();
         roll(5); srand(1); roll(6); if (key == 'x') abort();`,
        'long sum; void roll(int n) { while (n--) sum += rand() % 6 + 1; }',
      ),
    );
    const again = { period: 1, count: 99 };
    const replies = [0, 0.9, { period: 2, count: 1e6 }, again, 0, 0, again, again, again];
    for (const answer of ['', 'x']) {
      const { all, printed, ending } = await run(submission, { replies, answers: [answer] });
      expect(printed).toBe('3500007');
      expect(all('repeat').map(({ count }) => count)).toEqual([1e6, 3, 3, 5, 6]);
      expect(ending.type).toBe(answer ? 'crashed' : 'exited');
    }
  });

  test('a seed is told, unless it came from a device or a draw', async () => {
    const { steps } = await run(
      await open(
        inCpp(`srand(42); srand(time(0)); mt19937 a(7); a.seed(8); random_device device;
          srand(device()); a.seed(device() ^ 5); srand(time(0) + rand()); mt19937 b(rand());
          seed_seq values{device(), device()}; mt19937 c(values);`),
      ),
    );
    const told = steps.map(({ value, isClock }) => (isClock ? 'clock' : value));
    expect(told).toEqual(['42', 'clock', '7', '8']);
  });

  test('an engine that starts again for each roll is told as a seed', async () => {
    const { steps } = await run(
      await open(
        inCpp(
          'mt19937 kept(random_device{}()); copied(kept); copied(kept); fresh(); fresh();',
          'void copied(mt19937 engine) { engine(); } void fresh() { minstd_rand engine; engine(); }',
        ),
      ),
    );
    expect(steps.map(({ type }) => type).join(' ')).toBe('draw seed draw draw seed draw');
  });

  test('dice in two threads are unsupported', async () => {
    const { ending } = await run(await open(inCpp('thread a(rand), b(rand); a.join(); b.join();')));
    expect(ending.type).toBe('unsupported');
    expect(ending.message).toContain('more than one thread');
  });

  test('a program that the stand-ins do not fit keeps its own dice', async () => {
    const files = inCpp(
      'mt19937 engine; static_assert(is_same_v<minstd_rand0, default_random_engine>); cout << engine();',
    );
    const submission = await open(files);
    expect(submission.program.dice).toBe('own');
    expect((await play(submission)).story).toBe('3499211612');
  });
});

describe('the console', () => {
  test('C reads a line at a time, after its prompt', async () => {
    const files = inC(`int a, b; char line[9]; setvbuf(stdout, NULL, _IOFBF, 999);
      printf("A? "); scanf("%d", &a); printf("B? "); scanf("%d", &b); getchar(); fflush(stdin);
      printf("C? "); fgets(line, 9, stdin); printf("%d %s", a + b, line); putchar(getchar());
      read(0, line, 1); putchar(*line);`);
    const { story } = await playFiles(files, { answers: ['1 2', 'Zoë', 'y', 'n'] });
    expect(story).toBe('A? <1 2>B? C? <Zoë>3 Zoë\n<y>y<n>n');
  });

  test('so does C++, even when it is not in step with stdio', async () => {
    const files = inCpp(`ios::sync_with_stdio(false); cin.tie(nullptr); int a; string name;
      cout << "A? "; while (!(cin >> a)) { cin.clear(); cin.ignore(999, '\\n'); cerr << "No. "; }
      cin.ignore(); cout << "Name? "; getline(cin, name); cout << name << a;
      scanf("%d", &a); cin >> name; cout << a << name;`);
    const { story } = await playFiles(files, { answers: ['x', '5', 'Ada L', '6 z'] });
    expect(story).toBe('A? <x>No. <5>Name? <Ada L>Ada L5<6 z>6z');
  });

  test("input that cannot be followed is not the student's fault", async () => {
    await expect(open(inCpp('int n; wcin >> n;'))).rejects.toMatchObject({
      code: 'MISSING_TOOL',
      message: 'Grading this needs --run, as the grader cannot follow wcin.',
    });
  });

  test('sleeps take no time, and commands do nothing', async () => {
    const files = inCpp(
      `sleep(99); usleep(99999999); this_thread::sleep_for(99s); system("cls"); system("pause");
       for (clock_t end = clock() + 99 * CLOCKS_PER_SEC; clock() < end;); cout << "Done";`,
      '#include <unistd.h>',
    );
    expect(await playFiles(files)).toEqual({ story: 'Done', ending: { type: 'exited' } });
  });

  test('a crash is told in a sentence', async () => {
    const submission = await open(
      inCpp(
        `int n; cin >> n; if (n == 1) *(int *) 0 = 1; if (n == 2) deep(); if (n == 3) raise(SIGFPE);
         if (n == 4) stoi("x"); throw 5;`,
        '#include <csignal>\nint deep() { return deep() + 1; }',
      ),
    );
    const causes = ['SIGSEGV', 'SIGSEGV', 'SIGFPE', 'uncaught std::invalid_argument: stoi', 'int.'];
    for (const [index, cause] of causes.entries()) {
      const { ending } = await play(submission, { answers: [String(index + 1)] });
      expect(ending.type).toBe('crashed');
      expect(ending.message).toMatch(/^The program crashed with an? /);
      expect(ending.message).toContain(cause);
    }
  });
});

describe('building', () => {
  test("a beginner's C builds, with functions named as the library's are", async () => {
    const text = `typedef int bool; sleep(n) { printf("z"); } random(n) { return rand() % n + 1; }
      void main() { char s[9]; gets(s); sleep(1); printf("%d", random(6) + (int) sqrt(atoi(s))); }`;
    const { story } = await playFiles({ 'Craps.C': text }, { answers: ['4'], faces: [3] });
    expect(story).toBe('<4>z[]5');
  });

  test('units and headers are found, and drafts are left out', async () => {
    const die = '#include "die.h"\nint Die::roll() { return rand() % 6 + 1; }';
    const submission = await open({
      'src/my game.cpp':
        '#include "DIE.h"\n#include "say.cpp"\nint one();\nint main() { say(Die().roll() + one()); }',
      'src/say.cpp': '#include <iostream>\nvoid say(int n) { std::cout << n; }',
      'src/die.cpp': die,
      'src/die_old.cpp': die,
      'src/one.cpp': 'int one() { return 1; }',
      'src/notes.cpp': 'to do',
      'include/die.h': '#pragma once\n#include <cstdlib> // rand()\nstruct Die { int roll(); };',
    });
    expect(submission.language).toBe('cpp');
    expect((await play(submission, { faces: [4] })).story).toBe('[]5');
  });

  test('C++20 builds', async () => {
    const files = { 'a.cpp': '#include <string>\nint main() { std::string().starts_with("a"); }' };
    expect((await playFiles(files)).ending).toEqual({ type: 'exited' });
  });

  test.each([
    ['int main() {\n  return x;\n}', /^The program does not compile: craps\.c:2:10: .*x/],
    ['int main() { roll(); }', /^The program does not compile: undefined reference to .roll/],
    ['#include "dice.h"\nint main() {}', /^The program does not compile: craps\.c:1:10: .*dice\.h/],
  ])('an error is quoted: %j', async (text, message) => {
    expect((await open({ 'craps.c': text })).failure.message).toMatch(message);
  });

  test.each([
    ['conio.h', inC('', '#include <conio.h>')],
    ['Windows.h', inC('', '#include <Windows.h>')],
    ['scanf_s', inC('int n; scanf_s("%d", &n);')],
  ])("the lack of %s is not the student's fault", async (name, files) => {
    await expect(open(files)).rejects.toMatchObject({
      code: 'MISSING_TOOL',
      message: `Grading this needs ${name}, which only compilers for Windows have.`,
    });
  });
});
