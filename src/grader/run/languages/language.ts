import { Unbuildable } from '../fault.js';
import type { Files } from '../files.js';
import type { Place } from '../launch.js';
import type { Build } from '../shimmed-program.js';
import type { Outline, Syntax } from '../sources.js';
import type { Workspace } from '../workspace.js';

/** A language whose dice can be loaded. */
export interface Language extends Syntax {
  readonly name: string;
  /** Adds the shim to the copy in the workspace, and compiles. Throws `Unbuildable`. */
  build(outline: Outline, workspace: Workspace, place: Place, files: Files): Promise<Build>;
}

export function doesNotCompile(firstError: string | undefined, output: string): Unbuildable {
  const message = `The program does not compile${firstError ? `: ${firstError}` : ''}`;
  return new Unbuildable(/[.?!]$/.test(message) ? message : `${message}.`, output);
}
