import ts from 'typescript';

const STRICT = {
  strict: true,
  noEmit: true,
  target: 'es2022',
  lib: ['es2023', 'dom', 'dom.iterable'],
  module: 'node16',
  types: ['node'],
};

/** The compiler's complaints about some files of an app, as lines of text. */
export function typeErrors(app, files, settings = {}) {
  const { options, errors } = ts.convertCompilerOptionsFromJson({ ...STRICT, ...settings }, app);
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => app };
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(files, options, host));
  return [...errors, ...diagnostics].map((found) => ts.formatDiagnostic(found, host).trim());
}
