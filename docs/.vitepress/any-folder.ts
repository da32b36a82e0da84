// VitePress writes its base path into pages and scripts, but one written site must work from any
// folder of a host. So it is given a placeholder, which is taken out again here.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';

export const BASE = '/unknown-base/';

export const makeLinksRelative = (html: string) => html.replaceAll(BASE, './');

/** The router needs whole paths, so a script works the base out from its own address. */
export function makeScriptsFindTheBase(site: string): void {
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' });
  for (const file of names.filter((name) => name.endsWith('.js')).map((name) => join(site, name))) {
    let script = readFileSync(file, 'utf8');
    if (!script.includes(BASE)) continue;
    const top = JSON.stringify(`${relative(dirname(file), site)}/`);
    const realBase = `decodeURI(new URL(${top},import.meta.url).pathname)`;
    for (const end of endsOfTextsWithTheBase(script).toSorted((a, b) => b - a)) {
      script = `${script.slice(0, end)}.replaceAll("${BASE}",()=>${realBase})${script.slice(end)}`;
    }
    writeFileSync(file, script);
  }
}

function endsOfTextsWithTheBase(script: string): number[] {
  const ends: number[] = [];
  const note = ({ start, end }: { start: number; end: number }) => {
    if (script.slice(start, end).includes(BASE)) ends.push(end);
  };
  const program = parse(script, { ecmaVersion: 'latest', sourceType: 'module' });
  simple(program, { Literal: note, TemplateLiteral: note });
  return ends;
}
