import { stageActor } from './actor.js';
import { setUpByHand } from './by-hand.js';
import { setUpChances } from './chances.js';
import { paint } from './editor.js';
import { setUpEventLog } from './event-log.js';
import { setUpExercise } from './exercise.js';
import { isDone, markDone } from './memory.js';

const section = (id) => document.getElementById(id);

for (const code of document.querySelectorAll('pre.code')) paint(code, code.textContent);
for (const { id } of document.querySelectorAll('main > section')) if (isDone(id)) markDone(id);

setUpByHand(section('by-hand'));
for (const id of ['first-roll', 'game', 'session', 'fold']) setUpExercise(section(id));
setUpEventLog(section('fold'));
setUpExercise(section('actor'), stageActor);
setUpChances(section('house'));
