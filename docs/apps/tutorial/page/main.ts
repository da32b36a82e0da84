import 'simcraps/element';
import { version } from 'simcraps/package.json';
import { find } from '../../shared/find.ts';
import { stageActor } from './actor.ts';
import { setUpByHand } from './by-hand.ts';
import { setUpChances } from './chances.ts';
import { colour } from './colour.ts';
import { setUpEventLog } from './event-log.ts';
import { checkOnce, setUpExercise } from './exercise.ts';
import { keepProgress, setUpOwnTick } from './progress.ts';

const section = (id: string) => find(`#${id}`, HTMLElement);

setUpByHand(section('by-hand'));
for (const step of ['first-roll', 'game', 'session', 'fold'] as const) {
  setUpExercise(section(step), checkOnce(step));
}
setUpEventLog(section('fold'));
setUpExercise(section('actor'), stageActor);
setUpChances(section('house'));
setUpOwnTick(section('grade'));
find('.version', HTMLElement).textContent = version;

document.querySelectorAll<HTMLElement>('pre.code:not(.shell)').forEach(colour);
document.querySelectorAll('main > section').forEach(keepProgress);
