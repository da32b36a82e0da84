// How course sites name the files of a class.

/** What the name of a file or folder in a class says. */
export interface Label {
  /** The same for all that one student handed in, and for nobody else. */
  readonly id: string;
  readonly student: string;
  /** A later attempt replaces all of an earlier one. */
  readonly attempt: string;
  /** Of two files with one name, the later has the higher number. */
  readonly order: number;
  /** As the student had it. It is empty for a whole folder, and `null` for the site's own files. */
  readonly path: string | null;
  /** The path without its `-1`, if that may be the site's mark for a file that was sent again. */
  readonly unnumbered?: string | undefined;
}

export type Site = (paths: readonly string[]) => (Label | undefined)[];

/** `lastfirst_LATE_userid_fileid_Name-1.ext`, or `lastfirst_userid_text.html` for a typed answer. */
const CANVAS =
  /^([^/]*?\p{L}[^/]*?)_(?:LATE_|late_)?([1-9]\d*)_(?:([1-9]\d{2,})_([^/]+\.\w+|README|[Mm]akefile)|(?:text|link)\.html)$/u;
/** `Assignment_user_attempt_date_Name.ext`, and a receipt that ends in `date.txt`. */
const BLACKBOARD = /^([^/]+_[^/]+)_attempt_(\d{4}(?:-\d\d){2,5})(?:_([^/]+)|\.txt)$/;
/** `First Last_id_assignsubmission_kind_`, which is a folder or the start of a file's name. */
const MOODLE = /^([^/]+)_(\d+)_assignsubmission_([a-z]+)(?:_?\/|_|$)(.*)/;

export const canvas: Site = (paths) => {
  const labels = paths.map((name) => {
    const [, student, id = '', order = 0, path = null] = CANVAS.exec(name) ?? [];
    if (student === undefined) return undefined;
    const unnumbered = path?.replace(/(?<=.)-\d+(?=\.\w+$)/, '');
    return { id, student, attempt: '', order: Number(order), path, unnumbered };
  });
  // People name files much like this too: craps_20240131_1200_final.py, hw_3_1234_ann.py. In Canvas
  // each file has a number of its own, and each student one name.
  const found = labels.filter((label) => label !== undefined);
  const numbers = found.flatMap(({ id, order }) => (order ? `${id} ${order}` : []));
  const count = (key: (label: Label) => string) => new Set(found.map(key)).size;
  const ids = count(({ id }) => id);
  const isCanvas =
    new Set(numbers).size === numbers.length &&
    ids === count(({ id, student }) => `${id} ${student}`) &&
    (count(({ student }) => student) > 1 || (ids === 1 && Number(found[0]?.id) >= 100));
  return isCanvas ? labels : [];
};

const blackboard: Site = (paths) => {
  const matches = paths.map((path) => BLACKBOARD.exec(path));
  const ids = matches.flatMap((match) => match?.[1] ?? []);
  // An assignment and a user may both have underscores: the assignment is what all names share.
  let assignment = ids[0]?.replace(/[^_]*$/, '') ?? '';
  while (!ids.every((id) => id.startsWith(assignment)))
    assignment = assignment.replace(/[^_]*_$/, '');
  return matches.map((match) => {
    const [, id, attempt = '', path = null] = match ?? [];
    return id === undefined
      ? id
      : { id, student: id.slice(assignment.length), attempt, order: 0, path };
  });
};

const moodle: Site = (paths) =>
  paths.map((name) => {
    const [, student, id = '', kind, path = ''] = MOODLE.exec(name) ?? [];
    if (student === undefined) return undefined;
    return { id, student, attempt: '', order: 0, path: kind === 'file' ? path : null };
  });

/** The sites, with those first whose names are hardest to mistake. */
export const SITES = [moodle, blackboard, canvas];
