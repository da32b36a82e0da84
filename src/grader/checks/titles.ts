import { CHECK_IDS, type Assignment, type CheckId } from '../grade.js';
import { CHECKS, ONE_GAME } from './list/index.js';

export const TITLES = Object.fromEntries(CHECK_IDS.map((id) => [id, CHECKS[id].title])) as Readonly<
  Record<CheckId, string>
>;

export function checkIdsOf(assignment: Assignment): readonly CheckId[] {
  return assignment === 'one-game' ? ONE_GAME : CHECK_IDS;
}
