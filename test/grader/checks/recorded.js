/**
 * The same program, which is started only for replies that it has not had before. With loaded dice,
 * the same replies lead to the same steps.
 */
export function recorded(program) {
  const root = {};

  async function run(operator) {
    const [steps, replies] = [[], []];
    let node = root;
    while (node.request) {
      steps.push(...node.steps.slice(steps.length, node.length));
      const reply = operator[node.request](steps, node.draw);
      if (reply === null) return { steps, ending: { type: 'stopped' } };
      replies.push(reply);
      node = node[JSON.stringify(reply)] ?? {};
    }
    return node.run ?? record(operator, replies);
  }

  /** The operator has given the first `replies` already. */
  async function record(operator, replies) {
    let node = root;
    const ask = (request) => (steps, draw) => {
      Object.assign(node, { request, draw, steps, length: steps.length });
      const reply = replies.length > 0 ? replies.shift() : operator[request](steps, draw);
      node = node[JSON.stringify(reply)] ??= {};
      return reply;
    };
    const made = await program.run({ answer: ask('answer'), draw: ask('draw') });
    return (node.run = made);
  }

  return { dice: program.dice, run };
}
