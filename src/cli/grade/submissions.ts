// From the paths on the command line to the list of submissions, one for each student.
import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { PAPERWORK } from '../../grader/run/files.js';
import { note } from '../terminal.js';
import { canvas, SITES, type Site } from './course-sites.js';
import { list, type Entry } from './listing.js';
import { groupBy } from './report.js';
import { lendFiles, type Copy, type StudentFile } from './student-files.js';

export interface Submission {
  /** What reports call it: the student in a course site's download, or else the path. */
  readonly name: string;
  /** Its files are at the copy's path until `use` is done. It may be called again. */
  readonly lend: <Result>(use: (copy: Copy) => Promise<Result>) => Promise<Result>;
}

/** Expands `class/*`, as cmd and PowerShell do not. A pattern that finds nothing stays. */
export function expandPattern(path: string): string[] {
  if (existsSync(path)) return [path];
  const pattern = path.replaceAll(sep, '/').replace(/[()]/g, '\\$&');
  const options = { absolute: isAbsolute(path), expandDirectories: false, onlyFiles: false };
  const found = new Set([
    ...globSync(pattern, { ...options, onlyDirectories: pattern.endsWith('/') }),
    // A link to a folder is matched only by way of what it holds.
    ...globSync(`${pattern}/*`, options).map((inside) => `${dirname(inside)}/`),
  ]);
  return found.size > 0 ? [...found].map((each) => each.replace(/\/$/, '')).sort() : [path];
}

/** A path is a whole class, or a part of one, or else one submission. */
export async function listSubmissions(paths: readonly string[]): Promise<Submission[]> {
  const parts = await partsOfClasses(paths);
  const found: (Submission & { from: string })[] = [];
  for (const path of paths) {
    const students = parts.get(path) ?? (await wholeClass(path));
    const plain: Submission = { name: path, lend: (use) => use({ path, notes: [] }) };
    const from = parts.has(path) ? dirname(path) : path;
    found.push(...(students ?? [plain]).map((submission) => ({ ...submission, from })));
  }
  // Two sections may each have a student of one name.
  return found.map((one) =>
    found.some(({ name, from }) => name === one.name && from !== one.from)
      ? { ...one, name: `${one.name} (${one.from})` }
      : one,
  );
}

async function wholeClass(path: string): Promise<Submission[] | undefined> {
  const entries = await list(path);
  for (const site of SITES) {
    const files = labelled(entries, site);
    const strays = entries
      .filter((entry) => !files.some((file) => file.entry === entry) && !PAPERWORK.test(entry.path))
      .map((entry) => entry.path);
    const students = studentsOf(files);
    // An instructor may keep a rubric or the zip in the class's folder. A student may keep a file
    // from the site in a project.
    const isClass = strays.length === 0 || (students.length > 1 && files.length >= strays.length);
    if (!isClass || files.every(({ label }) => label.path === null || PAPERWORK.test(label.path)))
      continue;
    if (strays.length > 0) note(`${path}: Left out, as no student's: ${strays.join(', ')}`);
    // One student's names could look like Canvas's by chance, so such a path keeps its name.
    return site === canvas && students.length === 1
      ? students.map((one) => ({ ...one, name: path }))
      : students;
  }
  return undefined;
}

/** The paths that a site has named. The first of each student's stands for the submission. */
async function partsOfClasses(paths: readonly string[]): Promise<Map<string, Submission[]>> {
  const parts = new Map<string, Submission[]>();
  const existing = [...new Set(paths)].filter((path) => existsSync(path));
  for (const [folder, inFolder] of groupBy(existing, dirname)) {
    const given = new Map(inFolder.map((path) => [basename(path).normalize(), path]));
    const site = SITES.find((site) => site([...given.keys()]).some(Boolean));
    if (!site) continue;
    // A student's other files are needed too, whether or not they were given.
    const files = labelled(await list(folder), site, given);
    for (const student of studentsOf(files)) {
      const own = student.files.flatMap(({ entry }) => given.get(entry.path) ?? []);
      const name = paths.length === 1 ? (paths[0] ?? '') : student.name;
      own.forEach((path, index) => parts.set(path, index === 0 ? [{ ...student, name }] : []));
    }
  }
  return parts;
}

function labelled(entries: readonly Entry[], site: Site, given?: ReadonlyMap<string, string>) {
  const labels = site(entries.map(({ path }) => path));
  return entries.flatMap((entry, index): StudentFile[] => {
    const label = labels[index];
    return label ? [{ entry, label, isGiven: given?.has(entry.path) ?? false }] : [];
  });
}

function studentsOf(all: readonly StudentFile[]) {
  return groupBy(all, ({ label }) => label.id)
    .map(([id, files]) => {
      const student = files[0]?.label.student ?? id;
      const hasNamesake = all.some(({ label }) => label.student === student && label.id !== id);
      const lend: Submission['lend'] = (use) => lendFiles(files, use);
      return { name: hasNamesake ? `${student} (${id})` : student, files, lend };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
