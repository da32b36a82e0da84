// What beginners use of a browser's dialogs, and of the packages prompt-sync and readline-sync.
const { ask, write } = require('./channel.cjs');

function prompt(query = '') {
  write(String(query));
  return ask('line');
}

function question(query, { defaultInput = '', limit, limitMessage } = {}) {
  const fits = (answer) => (allowed) =>
    allowed instanceof RegExp
      ? allowed.test(answer)
      : typeof allowed === 'function'
        ? allowed(answer)
        : String(allowed).toLowerCase() === answer.toLowerCase();
  for (;;) {
    const answer = prompt(query).trim() || defaultInput;
    if (limit === undefined || [limit].flat().some(fits(answer))) return answer;
    write(`${limitMessage ?? 'Input another, please.'}\n`);
  }
}

const numberQuestion = (parse) => (query, options) => {
  const limit = (answer) => !Number.isNaN(parse(answer));
  return parse(question(query, { limitMessage: 'Input valid number, please.', ...options, limit }));
};

function keyInYN(query = 'Are you sure?') {
  const key = prompt(`${query} [y/n]: `).charAt(0).toLowerCase();
  return key === 'y' || (key === 'n' ? false : '');
}

function keyInYNStrict(query) {
  const answer = keyInYN(query);
  return answer === '' ? keyInYNStrict(query) : answer;
}

module.exports = {
  dialogs: {
    prompt,
    alert: (text = '') => write(`${text}\n`),
    confirm: (query) => keyInYN(query) === true,
  },
  'prompt-sync': () => (query, fallback) =>
    prompt(query) || (typeof fallback === 'string' ? fallback : ''),
  'readline-sync': {
    question,
    questionInt: numberQuestion((text) => parseInt(text, 10)),
    questionFloat: numberQuestion(parseFloat),
    prompt: (options) => question('> ', options),
    keyIn: (query) => prompt(query).charAt(0),
    keyInPause: (query = 'Continue...') => void prompt(`${query} (Hit any key)`),
    keyInYN,
    keyInYNStrict,
    setDefaultOptions() {},
  },
};
