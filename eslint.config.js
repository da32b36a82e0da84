// The rules stand beside the packages that they import.
export { default } from './test/lint/config.js';
