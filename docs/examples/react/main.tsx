import { StrictMode, useEffect, useReducer } from 'react';
import { createRoot } from 'react-dom/client';
import { seededDice, Simulation } from 'simcraps';
import { narrate } from 'simcraps/text';
import { reduceHistory, startHistory } from './history.js';

const PAUSE_MS = 700;

function Game({ start }: { start: Simulation }) {
  const [{ past, present, queue }, dispatch] = useReducer(reduceHistory, start, startHistory);

  // The engine answers at once. The queue plays its events back at a pace that people can follow.
  const [showing] = queue;
  useEffect(() => {
    if (!showing) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'shown' }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [showing]);

  return (
    <main>
      <p role="status">
        {showing
          ? narrate(showing)
          : `Balance: $${present.balance}. Point: ${present.point ?? 'off'}.`}
      </p>
      <button onClick={() => dispatch({ type: 'roll' })}>Roll</button>
      <button onClick={() => dispatch({ type: 'playGame' })}>Play game</button>
      <button onClick={() => dispatch({ type: 'undo' })} disabled={past.length === 0}>
        Undo
      </button>
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <Game start={Simulation.create({ balance: 1000, bet: 100, dice: seededDice('react') })} />
  </StrictMode>,
);
