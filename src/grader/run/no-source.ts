import { LIMITS, MEGABYTE } from './limits.js';

/** Files that may well hold a program, and what keeps each from being graded. */
const NEAR_MISSES: readonly (readonly [RegExp, string])[] = [
  [
    /\.(java|py|[cm]?js|c|cpp)$/i,
    `is over the ${LIMITS.sourceBytes / MEGABYTE} MB of a source file`,
  ],
  [/\.(java|py|[cm]?js|c|cpp)\.txt$/i, 'must be named without .txt'],
  [/\.(7z|rar|tar|tgz|gz|bz2|xz|zip)$/i, 'must be unpacked first'],
  [/\.class$/, 'is compiled, and its source must be handed in'],
  [/\.ipynb$/i, 'is a notebook, and must be exported as a .py file'],
];

export function whyNoSource(paths: readonly string[]): string {
  if (paths.length === 0) return 'The submission has no files to build.';
  const none = 'No Java, Python, JavaScript, C or C++ source was found';
  for (const [pattern, reason] of NEAR_MISSES) {
    const path = paths.find((path) => pattern.test(path));
    if (path) return `${none}: ${path} ${reason}.`;
  }
  return `${none}; any other language needs --run.`;
}
