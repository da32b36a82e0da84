import { text, textWidth, type Box } from './svg.js';

/** Between a row's label and what is drawn beside it. */
export const GAP = 14;
const SIZE = 18;
const TALLEST_ROW = 90;
/** Kept free below the rows, with an axis or without, so that charts side by side line up. */
const AXIS_HEIGHT = 24;

/** Shares a box among rows, with their labels down its left side. `half` is half a bar's height. */
export function labelRows(rows: readonly { readonly label: string }[], box: Box) {
  const row = Math.min((box.height - AXIS_HEIGHT) / rows.length, TALLEST_ROW);
  const size = Math.min(SIZE, 0.7 * row);
  const widest = Math.max(...rows.map(({ label }) => textWidth(label, size)));
  const labelRoom = Math.min(widest, box.width / 3);
  const yOf = (index: number) => box.y + (index + 0.5) * row;
  const labels = rows.map(({ label }, index) =>
    text(box.x, yOf(index) + size / 3, label, { size, room: labelRoom }),
  );
  const [left, bottom] = [box.x + labelRoom + GAP, box.y + row * rows.length];
  return { size, left, bottom, half: Math.min(0.28 * row, 22), labels, yOf };
}
