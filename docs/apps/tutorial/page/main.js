import 'simcraps/element';
import { stageActor } from './actor.js';
import { setUpByHand } from './by-hand.js';
import { setUpChances } from './chances.js';
import { tokensOf } from '../tokens.js';
import { setUpEventLog } from './event-log.js';
import { setUpExercise } from './exercise.js';
import { restoreProgress } from './progress.js';

const section = (id) => document.getElementById(id);

document.querySelectorAll('main > section').forEach(restoreProgress);

setUpByHand(section('by-hand'));
for (const id of ['first-roll', 'game', 'session', 'fold']) setUpExercise(section(id));
setUpEventLog(section('fold'));
setUpExercise(section('actor'), stageActor);
setUpChances(section('house'));
