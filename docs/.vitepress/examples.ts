import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';

const EXAMPLES = new URL('../examples/', import.meta.url);

const entriesOf = (folder: URL) =>
  readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules');

function pageOf(example: string): string {
  const folder = new URL(`${example}/`, EXAMPLES);
  const files = entriesOf(folder).filter((entry) => entry.isFile());
  const sections = files.map(({ name }) => {
    const code = readFileSync(new URL(name, folder), 'utf8');
    return `## ${name}\n\n~~~~${extname(name).slice(1)}\n${code}~~~~`;
  });
  const lead = `These are the files of docs/examples/${example}, one of the [examples](examples.md).`;
  return [`# The ${example} example`, lead, ...sections].join('\n\n');
}

/** A page for each folder of docs/examples, since a host would serve most of their files as downloads. */
export const examplePages = {
  paths: () =>
    entriesOf(EXAMPLES)
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ params: { name }, content: pageOf(name) })),
};
