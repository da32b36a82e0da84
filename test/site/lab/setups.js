import { USUAL_FIELDS } from '../../../docs/apps/lab/model/fields.js';
import { JOBS } from '../../../docs/apps/lab/worker/jobs.js';

export const setupOf = (strategies, fields) => ({
  strategies,
  fields: { ...USUAL_FIELDS, ...fields },
});

/** The last report that the worker would tell. */
export function reportOn(setup) {
  let report;
  JOBS.compare(setup, (soFar) => (report = soFar));
  return report;
}
