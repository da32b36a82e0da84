// The channel to the grader. All of it is synchronous, so output and requests keep their order.
/* global Buffer, process */
const { readSync, writeSync } = require('node:fs');

const { reallyExit } = process;
const chunk = Buffer.alloc(65536);

function write(data) {
  const bytes = Buffer.from(data);
  for (let done = 0; done < bytes.length;) done += writeSync(1, bytes, done);
}

function tell(message) {
  write(`\0simcraps\0${message}\n`);
}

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

module.exports = { write, tell, ask };
