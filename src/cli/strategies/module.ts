// Tells a module, which is run, from a strategy file, which never is. `pass: 10` is JavaScript too.
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeText } from '../../text/decode.js';
import { fileError, readInput } from '../files.js';

const MODULE_ENDING = /\.[cm]?[jt]s$/;

const COMMENTS = /^#!.*|^[ \t]*\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/gm;
/** A strategy file opens with a name and a colon, a brace, a dash or a #. */
const OPENS_AS_CODE =
  /^[\s;]*(?:(?:import|export|const|let|var|function|async|await|class|if|for|try)\b(?![\w ]*:)|[\w$]+(?:\.[\w$]|\(| ?=)|['"]use strict|!?\(|!function)/;
const EXPORTS =
  /\bexport\s*(?:[{*]|(?:default|const|let|var|function|async)\b)|\bmodule\.exports\b|\bexports\s*[.,[]/;

/** The URL of the module at a path, or null if the file is none. */
export async function moduleAt(path: string): Promise<string | null> {
  const file = fileAt(path);
  if (file === null) return null;
  const isModule =
    MODULE_ENDING.test(path) ||
    // Node also runs a file with no ending, and goes by where a link leads.
    ((MODULE_ENDING.test(file) || extname(file) === '') && (await readInput(path, holdsModule)));
  return isModule ? pathToFileURL(file).href : null;
}

/** The real path, or null for a folder, and for a pipe, which can be read only once. */
function fileAt(path: string): string | null {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile() ? realpathSync(path) : null;
  } catch (error) {
    throw fileError(path, error);
  }
}

function holdsModule(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  return OPENS_AS_CODE.test(text.replace(COMMENTS, '')) && EXPORTS.test(text);
}
