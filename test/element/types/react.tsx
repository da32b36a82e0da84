// Compiled by types.test.js, and never run.
import { useReducer, useRef } from 'react';
import { EventLog, Simulation, type CrapsEvent } from 'simcraps';
import type { CrapsGameElement } from 'simcraps/element';
import 'simcraps/element';
import type { Table } from 'simcraps/table';
import 'simcraps/table-element';

export function Games({ saved }: { saved?: Simulation }) {
  const game = useRef<CrapsGameElement>(null);
  const input = useRef<HTMLInputElement>(null);
  return (
    <div>
      <craps-game seed="1" />
      <craps-game name="Ada" balance={500} bet="$25" rolls="4 9 4" speed={2} show="dice roll" />
      <craps-game key={1} ref={game} simulation={saved} theme="dark" autoplay />
      <craps-game id="game" className="wide" style={{ maxWidth: 600 }} aria-label="Craps" hidden />
      <craps-game
        ref={(element) => void (element?.simulation satisfies Simulation | undefined)}
        oncraps-event={({ detail }) => detail satisfies CrapsEvent}
        oncraps-change={({ detail }) => detail satisfies Simulation}
      />
      {/* @ts-expect-error There is no such attribute. */}
      <craps-game sead="1" />
      {/* @ts-expect-error There is no such theme. */}
      <craps-game theme="blue" />
      {/* @ts-expect-error A bet is an amount. */}
      <craps-game bet />
      {/* @ts-expect-error The ref is for another element. */}
      <craps-game ref={input} />
      {/* @ts-expect-error Only some events have it. */}
      <craps-game oncraps-event={({ detail }) => detail.won} />
      {/* @ts-expect-error React's own tags are as strict as ever. */}
      <div seed="1" />
    </div>
  );
}

export function Tables({ saved }: { saved?: Table }) {
  return (
    <div>
      <craps-table rail={500} bets="pass odds" unit="cents" strategy="iron-cross" autoplay />
      <craps-table
        table={saved}
        strategy={() => []}
        oncraps-table-change={({ detail }) => detail satisfies Table}
      />
      {/* @ts-expect-error A server would leave an array out. */}
      <craps-table chips={[5, 25]} />
      {/* @ts-expect-error There is no such strategy. */}
      <craps-table strategy="hunch" />
    </div>
  );
}

export function Log({ start }: { start: Simulation }) {
  const reduce = EventLog.reducer(Simulation.reduce);
  const [{ state, events }, dispatch] = useReducer(reduce, EventLog.create(start));
  return <p onClick={() => dispatch({ type: 'roll' })}>{state.balance + events[0].seq}</p>;
}

export function LazyLog({ start }: { start: Simulation }) {
  const [{ state }] = useReducer(EventLog.reducer(Simulation.reduce), start, EventLog.create);
  return <p>{state.balance}</p>;
}
