/**
 * Runs somebody's craps program with loaded dice, and checks it against the assignment. For Node.
 * @module simcraps/grader
 */
export { gradeProgram } from '../grader/grade-program.js';
export type { Assignment, CheckId, OwnExercise } from '../grader/assignment.js';
export type { Check, Counterexample, Grade } from '../grader/grade.js';
export type { GradeOptions } from '../grader/options.js';
