import type { Chart } from './sheet.js';
import { COLOURS, element, text } from './svg.js';

/** One large figure, for where all values are the same and a chart would have nothing to show. */
export function figureChart(figure: string, remark: string): Chart {
  return (box) => {
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const style = { anchor: 'middle', room: box.width - 32 } as const;
    return [
      element('rect', { ...box, rx: 10, fill: COLOURS.paleBar, 'fill-opacity': 0.22 }),
      text(x, y + 10, figure, { ...style, size: 60, bold: true, colour: COLOURS.bar }),
      text(x, y + 48, remark, { ...style, size: 19, colour: COLOURS.muted }),
    ];
  };
}
