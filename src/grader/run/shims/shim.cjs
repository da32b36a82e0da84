// Loaded before a student's program, to give it the grader's dice, terminal and clock.
/* global __dirname, process, setImmediate */
const crypto = require('node:crypto');
const { syncBuiltinESMExports } = require('node:module');
const { dirname, sep } = require('node:path');
const { Writable } = require('node:stream');
const { StringDecoder } = require('node:string_decoder');
const { pathToFileURL } = require('node:url');
const { isMainThread } = require('node:worker_threads');
const { draw, settle, tell, write } = require('./channel.cjs');
const clock = require('./clock.cjs');
const { dialogs } = require('./prompts.cjs');
const stdin = require('./stdin.cjs');

const ROOT = dirname(__dirname) + sep;

const SITE_FRAMES = 4;

/** The lines of a stack trace that are not Node's or the shim's, with the student's own paths. */
const ownLines = (stack) =>
  String(stack)
    .replaceAll(pathToFileURL(ROOT).href, '')
    .replaceAll(ROOT, '')
    .split('\n')
    .filter((line) => !/^\s+at .*(node:|\.simcraps)/.test(line));

function giveUp(sentence) {
  tell(`unsupported\n${sentence}`);
  process.reallyExit(1);
}

function site() {
  if (!isMainThread) giveUp('The program rolls dice in a worker, which the grader cannot follow.');
  const places = ownLines(new Error().stack).flatMap((line) => /[^(]+:\d+:\d+/.exec(line) ?? []);
  const own = places.filter((place) => !place.includes('node_modules')).slice(0, SITE_FRAMES);
  return crypto.createHash('sha256').update(own.join()).digest('hex').slice(0, 12);
}

function loadDice() {
  Error.stackTraceLimit = 20;
  Math.random = () => draw('fraction', site);
  const { randomInt } = crypto;
  crypto.randomInt = (...args) => {
    const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
    randomInt(...args); // It throws for a bad range.
    const [min, max] = args.length > 1 ? args : [0, args[0]];
    const drawn = min + draw(`below ${max - min}`, site);
    return callback ? process.nextTick(callback, undefined, drawn) : drawn;
  };
  const fill = (array) => {
    for (const index of array.keys())
      array[index] = draw(`bits ${array.BYTES_PER_ELEMENT * 8}`, site);
    return array;
  };
  crypto.webcrypto.getRandomValues = fill;
}

function openScreen() {
  const decoder = new StringDecoder();
  const screen = new Writable({
    decodeStrings: false,
    write(data, _, done) {
      write(decoder.write(data));
      done();
    },
  });
  for (const name of ['clearLine', 'cursorTo', 'moveCursor']) screen[name] = () => true;
  Object.assign(screen, { fd: 1, columns: 80 });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: screen });
}

function reportCrash(error) {
  if (process.listenerCount('uncaughtException') > 0) return;
  const [, name] = /^Cannot find (?:module|package) '([\w@][^':]*)'/.exec(error?.message) ?? [];
  if (name) giveUp(`The program needs the package ${name}, which was not handed in.`);
  const trace = ownLines(error?.stack ?? error).join('\n');
  const [, place = ''] = /^\s+at (?:async )?(?:.*? \()?(.+:\d+):\d+\)?$/m.exec(trace) ?? [];
  const [summary] = String(error).replaceAll(ROOT, '').split('\n');
  tell(`crash\n${place}\n${summary}\n${trace}`);
  process.reallyExit(1);
}

function install() {
  openScreen();
  clock.install();
  stdin.install();
  Object.assign(globalThis, dialogs);
  process.on('uncaughtExceptionMonitor', reportCrash);
  // Only a program with nothing left to do is waiting: for a timer, or else for a line.
  process.on('beforeExit', () => {
    const wake = clock.nextTimer() ?? stdin.nextLine();
    if (wake) setImmediate(wake);
  });
  // The program's own listeners may still print and roll, so this has to come after them.
  const { emit } = process;
  process.emit = (name, ...rest) => {
    const isHeard = emit.call(process, name, ...rest);
    if (name === 'exit') settle();
    return isHeard;
  };
  process.chdir(dirname(process.argv[1]));
  tell('ready');
}

loadDice();
if (isMainThread) install();
syncBuiltinESMExports();
