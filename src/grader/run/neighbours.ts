import { readdir, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readFiles, type Files } from './files.js';
import { readSources, type Source, type Syntax } from './sources.js';

/** The files beside a single source that it leads to by name. The rest may be other students'. */
export async function readNeighbours(path: string, start: Source, syntax: Syntax): Promise<Files> {
  const folder = dirname(await realpath(path));
  const unread = new Set(await readdir(folder).catch(() => []));
  const files = new Map<string, Uint8Array>();
  const users = [start];
  for (const { code, text } of users) {
    const words = code.match(/[\p{L}\d_]+/gu) ?? [];
    const named = new Set([...words, ...(text.match(/(?<=\.\/|include\s*")[^'"`./]+/g) ?? [])]);
    for (const name of unread) {
      const isNamed = syntax.file.test(name) && named.has(name.normalize().replace(/\..*/, ''));
      const isClass = name.endsWith('.class') && 'mainsOf' in syntax;
      if (name.normalize() === start.path || !(isNamed || isClass)) continue;
      unread.delete(name);
      // As in a folder, a link may lead only to a source.
      const target = await realpath(join(folder, name)).catch(() => '');
      if (!syntax.file.test(target) && !target.endsWith('.class')) continue;
      const read = await readFiles(join(folder, name));
      for (const file of read) files.set(...file);
      users.push(...readSources(read, syntax));
    }
  }
  return files;
}
