import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

/** The code blocks of a page. A `text` block right after another is that one's `output`. */
export function blocksOf(page) {
  const text = readFileSync(page, 'utf8');
  const blocks = [];
  let lastEnd = 0;
  for (const { 0: whole, 1: indent, 2: info, 3: body, index } of text.matchAll(FENCE)) {
    const [language, ...words] = info.split(' ');
    const marks = Object.fromEntries(words.map((word) => [...word.split('='), true]));
    const code = body.replaceAll(new RegExp(`^${indent}`, 'gm'), '');
    const follows = blocks.length > 0 && text.slice(lastEnd, index).trim() === '';
    if (info === 'text' && follows) blocks.at(-1).output = code;
    else blocks.push({ language, marks, code, line: text.slice(0, index).split('\n').length });
    lastEnd = index + whole.length;
  }
  return blocks;
}

/** The commands of a `console` block, each with the output shown under it. */
export function commandsOf(code) {
  if (!code.startsWith('$ ')) throw new Error('A console block starts with "$ ".');
  return code
    .split(/^\$ /m)
    .slice(1)
    .map((part) => {
      const [command] = /^(.*\\\n)*.*\n/.exec(part);
      return { command, output: part.slice(command.length) };
    });
}

/** Matches the output that is shown, where a line "..." stands for any lines. */
export function patternOf(shown) {
  const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(
    `^${shown
      .split(/^\.\.\.\n/m)
      .map(escape)
      .join('(?:.*\\n)*?')}$`,
  );
}

export function proseOf(page) {
  return readFileSync(page, 'utf8').replace(FENCE, '');
}
