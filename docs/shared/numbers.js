export const whole = (number) => number.toLocaleString('en-US');
export const percent = (share, digits = 2) => `${(100 * share).toFixed(digits)}%`;
export const dollars = (amount) => `$${whole(amount)}`;
