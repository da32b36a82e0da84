const [PLAIN, SECRET] = ['abcdefghijklmnopqrstuvwxyz', 'qwertyuiopasdfghjklzxcvbnm'];

const swap = (letter) => {
  const other = SECRET[PLAIN.indexOf(letter.toLowerCase())];
  return letter === letter.toLowerCase() ? other : other.toUpperCase();
};

/** Every letter changes, but for one that stands alone, as a prompt's choices do, and colour codes. */
const encipher = (text) =>
  // eslint-disable-next-line no-control-regex
  text.replace(/\x1b\[[\d;]*[a-z]|[a-z]{2,}/gi, (word) =>
    /^[a-z]/i.test(word) ? [...word].map(swap).join('') : word,
  );

/** The same program, in a language that nobody knows. */
export function ciphered(program) {
  return {
    dice: program.dice,
    async run(operator) {
      const shown = [];
      function catchUp(steps) {
        for (const step of steps.slice(shown.length))
          shown.push(step.type === 'output' ? { ...step, text: encipher(step.text) } : step);
        return shown;
      }
      const run = await program.run({
        answer: (steps) => operator.answer(catchUp(steps)),
        draw: (steps, draw) => operator.draw(catchUp(steps), draw),
      });
      return { ...run, steps: catchUp(run.steps) };
    },
  };
}
