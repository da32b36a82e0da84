// The channel to the grader. All of it is synchronous, so output and requests keep their order.
/* global Buffer, process */
const { readSync, writeSync } = require('node:fs');

const MARK = '\0simcraps\0';
const { reallyExit } = process;
const chunk = Buffer.alloc(65536);

const REMEMBERED = 4096;
/** No timer can flush for a program that hangs, so only one that prints a lot is buffered. */
const UNBUFFERED_WRITES = 1000;
const BUFFERED_CHARACTERS = 8192;

let unsent = '';
let writes = 0;
/** The latest requests and replies, in a ring. */
const past = [];
let draws = 0;
let repeat;

function flush() {
  const bytes = Buffer.from(unsent);
  unsent = '';
  for (let done = 0; done < bytes.length;) done += writeSync(1, bytes, done);
}

function write(text) {
  unsent += text;
  if (++writes <= UNBUFFERED_WRITES || unsent.length > BUFFERED_CHARACTERS) flush();
}

/** Ends any repeat, and sends all that is held back. */
function settle(message = '') {
  if (repeat) unsent += `${MARK}repeated ${draws - repeat.start}\n`;
  unsent += message;
  repeat = undefined;
  writes = 0;
  flush();
}

const tell = (message) => settle(`${MARK}${message}\n`);

function ask(request) {
  tell(request);
  let reply = Buffer.alloc(0);
  while (!reply.includes('\n')) {
    const count = readSync(0, chunk);
    if (count === 0) reallyExit(0);
    reply = Buffer.concat([reply, chunk.subarray(0, count)]);
  }
  return reply.toString().slice(0, -1);
}

function draw(request, siteOf) {
  let drawn = repeat && draws < repeat.end && past[(draws - repeat.period) % REMEMBERED];
  if (drawn?.request !== request) {
    const [reply, period, count] = ask(`${request} ${siteOf()}`).split(' ');
    if (reply === 'repeat') {
      repeat = { period: Number(period), start: draws, end: draws + Number(count) };
      return draw(request, siteOf);
    }
    drawn = { request, number: Number(reply) };
  }
  past[draws++ % REMEMBERED] = drawn;
  return drawn.number;
}

module.exports = { write, settle, tell, ask, draw };
