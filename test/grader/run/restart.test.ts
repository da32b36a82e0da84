// Java and Python make run after run in one process, and no run may see anything of the one before.
import { describe, expect, test, vi } from 'vitest';
import { launch } from '../../../src/grader/run/launch.js';
import { open, play } from './support.js';

vi.mock('../../../src/grader/run/launch.js', { spy: true });

/** Each prints how often it has run, reads what it is to do, and rolls a die. */
const PROGRAMS = {
  'Main.java': `import java.util.*; public class Main { static int runs; static byte[] hoard;
    public String toString() { return "" + new Random().nextInt(6); }
    public static void main(String[] a) { System.out.print(++runs);
      Scanner in = new Scanner(System.in); String word = in.nextLine(); in.close();
      if (word.equals("crash")) throw new Error();
      if (word.equals("exit")) System.exit(3);
      if (word.equals("hoard")) hoard = new byte[150 << 20];
      try { System.out.printf("%s", new Main()); } finally { System.out.print("."); } } }`,
  'a.py': `import random, sys
sys.runs = getattr(sys, "runs", 0) + 1; print(sys.runs, end="")
word = input(); sys.stdin.close()
if word == "crash": 1 / 0
if word == "exit": sys.exit(3)
if word == "hoard": hoard = b"x" * (250 << 20)
try: print(random.randrange(6), end="")
finally: print(".", end="")`,
};

/** Plays each script in turn, and gives the stories and the processes that it took. */
async function playAll(submission, scripts) {
  vi.mocked(launch).mockClear();
  const stories: string[] = [];
  for (const [word, face] of scripts) {
    const script = { answers: word === undefined ? [] : [word], faces: face ? [face] : [] };
    const { story, ending } = await play(submission, script);
    stories.push(`${story} ${ending.type}`);
  }
  return { stories, children: vi.mocked(launch).mock.results.map(({ value }) => value) };
}

describe.each(Object.entries(PROGRAMS))('%s', (name, source) => {
  test('starts afresh after a stop at a question, a stop at a die and its end', async () => {
    const submission = await open({ [name]: source }, { timeoutMs: 60_000 });
    const { stories, children } = await playAll(submission, [[], [''], ['', 4], ['', 1]]);
    expect(stories).toEqual(['1 stopped', '1<> stopped', '1<>[6]3. exited', '1<>[6]0. exited']);
    expect(children).toHaveLength(1);
    await submission.close();
    expect(children[0].signalCode).toBe('SIGKILL');
  });

  test('and after a crash, an exit and a run that holds on to its memory', async () => {
    const scripts = [[], ['crash'], [], ['exit'], ['hoard'], ['hoard', 2]];
    expect((await playAll(await open({ [name]: source }), scripts)).stories).toEqual([
      ...['1 stopped', '1<crash> crashed', '1 stopped', '1<exit> exited'],
      ...['1<hoard> stopped', '1<hoard>[6]1. exited'],
    ]);
  });
});

test('a process that has ended while it waited is replaced', async () => {
  const submission = await open({ 'a.py': PROGRAMS['a.py'] });
  const [child] = (await playAll(submission, [[]])).children;
  child.kill('SIGKILL');
  await vi.waitUntil(() => child.signalCode, 30_000);
  expect((await playAll(submission, [['', 4]])).stories).toEqual(['1<>[6]3. exited']);
});

test('a run that writes a file leaves it neither to the next run nor to a process', async () => {
  const source = 'import os\nprint(os.path.exists("log"))\nos.mkdir("log")';
  const submission = await open({ 'a.py': source }, { timeoutMs: 60_000 });
  const { stories, children } = await playAll(submission, [[], []]);
  expect(stories).toEqual(['False\n exited', 'False\n exited']);
  await vi.waitUntil(() => children[0].signalCode, 30_000);
});

test("a Java program that changes the JDK's settings gets a process for each run", async () => {
  const source = `class Main { public static void main(String[] a) {
    System.out.print(System.setProperty("seen", "yes")); } }`;
  const { stories } = await playAll(await open({ 'Main.java': source }), [[], []]);
  expect(stories).toEqual(['null exited', 'null exited']);
});
