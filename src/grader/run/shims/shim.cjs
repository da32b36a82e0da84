// Loaded before a student's program, to give it the grader's dice, terminal and clock.
/* global __dirname, process, setImmediate */
const crypto = require('node:crypto');
const { syncBuiltinESMExports } = require('node:module');
const { dirname, sep } = require('node:path');
const { Writable } = require('node:stream');
const { pathToFileURL } = require('node:url');
const { ask, tell, write } = require('./channel.cjs');
const clock = require('./clock.cjs');
const { dialogs } = require('./prompts.cjs');
const stdin = require('./stdin.cjs');

const ROOT = dirname(__dirname) + sep;

function loadDice() {
  Math.random = () => Number(ask('fraction'));
  const { randomInt } = crypto;
  crypto.randomInt = (...args) => {
    const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
    randomInt(...args); // It throws for a bad range.
    const [min, max] = args.length > 1 ? args : [0, args[0]];
    const drawn = min + Number(ask(`below ${max - min}`));
    return callback ? process.nextTick(callback, undefined, drawn) : drawn;
  };
  const fill = (array) => {
    for (const index of array.keys())
      array[index] = Number(ask(`bits ${array.BYTES_PER_ELEMENT * 8}`));
    return array;
  };
  crypto.webcrypto.getRandomValues = fill;
}

function openScreen() {
  const screen = new Writable({
    write(bytes, _, done) {
      write(bytes);
      done();
    },
  });
  for (const name of ['clearLine', 'cursorTo', 'moveCursor']) screen[name] = () => true;
  Object.assign(screen, { fd: 1, columns: 80 });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: screen });
}

function reportCrash(error) {
  if (process.listenerCount('uncaughtException') > 0) return;
  const lines = String(error?.stack ?? error)
    .replaceAll(pathToFileURL(ROOT).href, '')
    .replaceAll(ROOT, '')
    .split('\n')
    .filter((line) => !/^\s+at .*(node:|\.simcraps)/.test(line));
  const trace = lines.join('\n');
  const [, place = ''] = /^\s+at (?:async )?(?:.*? \()?(.+:\d+):\d+\)?$/m.exec(trace) ?? [];
  const [summary] = String(error).replaceAll(ROOT, '').split('\n');
  tell('crash');
  write(`${place}\n${summary}\n${trace}`);
  process.reallyExit(1);
}

loadDice();
openScreen();
clock.install();
stdin.install();
Object.assign(globalThis, dialogs);
syncBuiltinESMExports();
process.on('uncaughtExceptionMonitor', reportCrash);
// Only a program with nothing left to do is waiting: for a timer, or else for a line.
process.on('beforeExit', () => {
  const wake = clock.nextTimer() ?? stdin.nextLine();
  if (wake) setImmediate(wake);
});
process.chdir(dirname(process.argv[1]));
tell('ready');
