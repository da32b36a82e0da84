export const MEGABYTE = 2 ** 20;

/** What a submission may take. Times are the program's own: waiting for a busy core is free. */
export const LIMITS = {
  /** Of a submission, unpacked. */
  bytes: 50 * MEGABYTE,
  files: 5000,
  /** A longer source file is a library or data, and no student's program. */
  sourceBytes: MEGABYTE,
  buildMs: 60_000,
  /** For the language, and any wrapper, to start. */
  startMs: 30_000,
  /** From one question or die to the next, unless `timeoutMs` says otherwise. */
  pauseMs: 3000,
  /** The same for a `run` command, which may have to compile, and whose sleeps are real. */
  commandPauseMs: 10_000,
  /** A whole run may take this many of the longest pause. */
  pausesInRun: 10,
  /** Once a program has hung, its later runs get this share of the pause. */
  shareAfterHang: 0.25,
  /** Questions and dice in one run. */
  requests: 50_000,
  outputCharacters: 1_000_000,
  /** For the objects of a Java or JavaScript program. */
  heapMegabytes: 256,
  /** For all of a run's processes together. With the grader, it fits Gradescope's 768 MB. */
  memoryMegabytes: 448,
  processes: 64,
  /** Of a file that a confined program writes. A log of the longest batch fits. */
  writtenBytes: 256 * MEGABYTE,
  /** Of a compiler's words or a stack trace. */
  detailCharacters: 4000,
} as const;
