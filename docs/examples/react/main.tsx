import { StrictMode, useReducer, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { seededDice } from 'simcraps';
import { Table } from 'simcraps/table';
import 'simcraps/table-element';
import { reduceHistory } from './history.js';

function Game({ start }: { start: Table }) {
  const [{ past, present }, dispatch] = useReducer(reduceHistory, { past: [], present: start });
  // The reducer knows a roll at once. This follows the element, which waits for the dice to land.
  const [shown, setShown] = useState(start);

  return (
    <main>
      <h1>{shown.point === null ? 'Coming out' : `The point is ${shown.point}`}</h1>
      <craps-table
        table={present}
        oncraps-table-action={(event) => {
          event.preventDefault();
          dispatch(event.detail);
        }}
        oncraps-table-change={(event) => setShown(event.detail)}
      />
      <button onClick={() => dispatch({ type: 'rewind' })} disabled={past.length === 0}>
        Rewind a roll
      </button>
    </main>
  );
}

const start = Table.create({ players: [{ id: 'you', rail: 1000 }], dice: seededDice('react') });

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <Game start={start} />
  </StrictMode>,
);
