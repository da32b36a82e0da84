import { readFields, USUAL_FIELDS } from '../../../docs/apps/lab/model/fields.ts';
import { JOBS } from '../../../docs/apps/lab/model/jobs.ts';

export const setupOf = (strategies, fields) => ({
  strategies,
  fields: { ...USUAL_FIELDS, ...fields },
});

/** The last answer that a worker would tell. */
export function answerTo(job, question) {
  let answer;
  JOBS[job](question, (soFar) => (answer = soFar));
  return answer;
}

export const comparisonOf = ({ strategies, fields }) =>
  answerTo('compare', { entries: strategies, options: readFields(fields).options });
