import { expect, test } from 'vitest';
import { bundle } from '../../support/bundle.js';
import { PATIENTLY, STILL } from '../harness.js';
import { open, replay, ROLL, seeded } from './pages.js';

const APP = `
  import { createRef } from 'react';
  import { createRoot } from 'react-dom/client';
  import 'simcraps/element';

  const app = (window.app = { ref: createRef(), events: [], changes: [] });
  createRoot(document.getElementById('root')).render(
    <craps-game
      ref={app.ref}
      seed={42}
      bet={25}
      autoplay={false}
      oncraps-event={({ detail }) => app.events.push(detail)}
      oncraps-change={({ detail }) => app.changes.push(detail)}
    />,
  );`;

test('React 19 sets the attributes and the ref, and calls the event props', async () => {
  const script = await bundle(APP, { jsx: 'automatic' });
  const ui = await open(`<div id="root"></div><script type="module">${script}</script>`, {
    ...STILL,
    head: '',
  });
  await ui.button('Roll').click();
  const start = seeded(42, { bet: 25 });
  const { state, events } = replay(start, [ROLL]);
  const told = () => ui.page.evaluate('[app.events, app.changes, app.ref.current.simulation]');
  await expect.poll(told, PATIENTLY).toEqual([events, [start, state], state]);
  expect(await ui.button('Auto play').count()).toBe(1);
});

const BATCH = `
  import { useReducer } from 'react';
  import { createRoot } from 'react-dom/client';
  import { EventLog, Simulation } from 'simcraps';

  const reduce = EventLog.reducer(Simulation.reduce);
  const start = Simulation.create({ balance: 10, bet: 1 });
  function App() {
    const [{ events }, dispatch] = useReducer(reduce, start, EventLog.create);
    const both = () => [{ type: 'setBet', bet: 99 }, { type: 'setBet', bet: 2 }].forEach(dispatch);
    return <button onClick={both}>{events.map(({ type }) => type).join(' ')}</button>;
  }
  createRoot(document.getElementById('root')).render(<App />);`;

test('with an EventLog, React renders the rejection of an action in mid-batch', async () => {
  const script = await bundle(BATCH, { jsx: 'automatic' });
  const { page } = await open(`<div id="root"></div><script type="module">${script}</script>`, {
    head: '',
  });
  await page.click('button');
  await expect
    .poll(() => page.textContent('button'), PATIENTLY)
    .toBe('started rejected betChanged');
});
