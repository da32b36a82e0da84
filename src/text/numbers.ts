// Numbers as every entry and command shows them, the same in every locale.

/** "1,234", or "1,234.5" with one decimal. */
export function formatNumber(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString('en-US', digits);
}

/** "1 game", "1,234 games" */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "$1,000" */
export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}
