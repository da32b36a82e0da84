export const whole = (number: number) => number.toLocaleString('en-US');
export const percent = (share: number, digits = 2) => `${(100 * share).toFixed(digits)}%`;
export const dollars = (amount: number) => `$${whole(amount)}`;
