// Standard input, as a stream and as a file, with each line asked for only when it is needed.
/* global Buffer, process */
const fs = require('node:fs');
const { Readable } = require('node:stream');
const { ask } = require('./channel.cjs');

const stream = Object.assign(new Readable({ read() {} }), { fd: 0 });
for (const name of ['setRawMode', 'ref', 'unref']) stream[name] = () => stream;

const isKeyboard = (file) => [0, '/dev/stdin', '/dev/tty'].includes(file);
let unread = Buffer.alloc(0);

function readKeyboard(buffer, ...rest) {
  const options = typeof rest[0] === 'object' ? rest[0] : { offset: rest[0], length: rest[1] };
  const { offset = 0, length = buffer.length - offset } = options ?? {};
  if (unread.length === 0) unread = Buffer.from(`${ask('line')}\n`);
  const count = unread.copy(buffer, offset, 0, length);
  unread = unread.subarray(count);
  return count;
}

/** An array with no end, whose items are made as they are looked at. */
function lazyArray(next) {
  const items = [];
  const at = (index) => {
    while (items.length <= index) items.push(next());
    return items[index];
  };
  const shift = () => (items.length > 0 ? items.shift() : next());
  const members = {
    length: Infinity,
    at,
    shift,
    map: (change) => lazyArray(() => change(shift())),
    filter: (keep) =>
      lazyArray(() => {
        for (;;) {
          const item = shift();
          if (keep(item)) return item;
        }
      }),
    *[Symbol.iterator]() {
      for (let index = 0; ; index++) yield at(index);
    },
  };
  return new Proxy(members, {
    get: (_, key) => (/^\d+$/.test(String(key)) ? at(Number(key)) : members[key]),
  });
}

/** "All of the input" is not known until the questions have been asked, so it is split lazily. */
function wholeInput() {
  const text = {
    split: () => lazyArray(() => ask('line')),
    [Symbol.toPrimitive]: () => `${ask('line')}\n`,
  };
  for (const name of ['toString', 'trim', 'trimEnd', 'replace', 'replaceAll'])
    text[name] = () => text;
  return text;
}

function install() {
  Object.defineProperty(process, 'stdin', { value: stream });
  const { openSync, closeSync, readSync, readFileSync } = fs;
  Object.assign(fs, {
    openSync: (file, ...rest) => (isKeyboard(file) ? 0 : openSync(file, ...rest)),
    closeSync: (file) => (isKeyboard(file) ? undefined : closeSync(file)),
    readSync: (file, ...rest) =>
      isKeyboard(file) ? readKeyboard(...rest) : readSync(file, ...rest),
    readFileSync: (file, ...rest) =>
      isKeyboard(file) ? wholeInput() : readFileSync(file, ...rest),
  });
}

/** The typing of the next line, as a function, if the stream is being read. */
function nextLine() {
  const isRead = stream.readableFlowing || stream.listenerCount('readable') > 0;
  return isRead && !stream.destroyed ? () => stream.push(`${ask('line')}\n`) : undefined;
}

module.exports = { install, nextLine };
