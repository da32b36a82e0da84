import { describe, expect, test } from 'vitest';
import { open, playFiles } from './support.js';

/** Each has an accent in a comment and in a string, and prints that string and a die. */
const PROGRAMS = {
  'Main.java': `// Renée
    class Main { public static void main(String[] args) {
      int die = (int) (Math.random() * 6) + 1; System.out.print("dé " + die); } }`,
  'main.py': `# Renée
import random
die = random.randint(1, 6); print("dé", die, end="")`,
  'main.js': `// Renée
    const sides = 6;
    const die = Math.floor(Math.random() * sides) + 1; process.stdout.write('dé ' + die);`,
  'main.c': `#include <stdio.h> /* Renée */
    #include <stdlib.h>
    int main(void) { int die = rand() % 6 + 1; printf("dé %d", die); }`,
  'main.cpp': `#include <cstdio> // Renée
    #include <cstdlib>
    int main() { int die = std::rand() % 6 + 1; std::printf("dé %d", die); }`,
};

describe.each(Object.entries(PROGRAMS))('%s', (name, source) => {
  test.each([
    ['utf8', 'dé 4'],
    ['latin1', 'd\ufffd 4'],
  ])('runs with accents in a comment and a string, saved as %s', async (encoding, printed) => {
    const files = { [name]: Buffer.from(source, encoding) };
    const { story, ending } = await playFiles(files, { faces: [4] });
    expect([story.replace(/^\[6?\]/, ''), ending]).toEqual([printed, { type: 'exited' }]);
  });

  test('is refused with its line, and not marked down, if a name has lost an accent', async () => {
    const files = { [name]: Buffer.from(source.replaceAll('die', 'dé'), 'latin1') };
    await expect(open(files)).rejects.toThrow(
      `${name}, line 3: a character cannot be read: save it as UTF-8`,
    );
  });
});

test('a source that the program does not use may hold anything', async () => {
  const files = { 'main.py': PROGRAMS['main.py'], 'old/notes.py': Buffer.from([0, 0xe9, 0]) };
  expect((await playFiles(files, { faces: [4] })).story).toBe('[6]dé 4');
});
