/**
 * Defines `<craps-table>` where there is a DOM, and does nothing elsewhere.
 * @module simcraps/table-element
 */
import { createElementClass } from '../element/table/element.js';

export type { CrapsTableElement } from '../element/table/types.js';

// A page may load the script twice, or both the script and the module.
if (typeof customElements !== 'undefined' && !customElements.get('craps-table')) {
  customElements.define('craps-table', createElementClass());
}
