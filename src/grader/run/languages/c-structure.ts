// Which files of C or C++ make up one program.
import { posix } from 'node:path';
import { follow, isBackup, prefer, type Source } from '../sources.js';

export const MAIN = /\bmain\s*\([^(){};]*\)[\s\w>-]*\{/;
const DEFINITION = /\b(?!(?:if|for|while|switch|catch)\b)\w+(?=\s*\([^(){};]*\)[\s\w]*\{)/g;

/** Whether it is compiled, where a header is only included. */
export const isUnit = ({ path }: Source) => /\.c\w*$/i.test(path);
const nameOf = (path: string) => posix.basename(path).toLowerCase();
const definitionsOf = ({ code }: Source): string[] => code.match(DEFINITION) ?? [];

const nearest = (user: Source, rivals: readonly Source[]) =>
  prefer(
    rivals,
    ({ path }) => posix.dirname(path) === posix.dirname(user.path),
    (rival) => !isBackup(rival),
  );

/** Each of the student's files that it includes, after the name by which it does so. */
export const includesOf = (user: Source, sources: readonly Source[]) =>
  [...user.text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)].flatMap(([, spelling = '']) => {
    const named = sources.filter(({ path }) => nameOf(path) === nameOf(spelling));
    const exact = posix.join(posix.dirname(user.path), spelling);
    const likely = prefer(named, ({ path }) => path === exact);
    return nearest(user, likely).map((source) => [spelling, source] as const);
  });

/** A unit with no `main` belongs if it shares a header, or defines a function that is lacking. */
export function reach(start: Source, sources: readonly Source[]): Source[] {
  const units = sources
    .filter((source) => isUnit(source) && !MAIN.test(source.code))
    .map((unit) => ({ unit, names: definitionsOf(unit), includes: includesOf(unit, sources) }));
  return follow(start, (user, found) => {
    const lacking = new Set(user.code.match(/\w+/g));
    for (const name of [...found].flatMap(definitionsOf)) lacking.delete(name);
    const needed = units.filter(
      ({ names, includes }) =>
        names.some((name) => lacking.has(name)) || includes.some(([, header]) => header === user),
    );
    const chosen = needed.flatMap(({ names }) => {
      const versions = needed.filter((other) => other.names.join() === names.join());
      return nearest(
        user,
        versions.map(({ unit }) => unit),
      );
    });
    return [...includesOf(user, sources).map(([, header]) => header), ...chosen];
  });
}
