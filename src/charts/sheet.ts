import { COLOURS, element, rectangle, text, type Box, type Svg } from './svg.js';

/** Draws itself into the box that it is given. */
export type Chart = (box: Box) => readonly Svg[];

export interface Panel {
  readonly title: string;
  /** A smaller line under the title. */
  readonly caption: string;
  readonly chart: Chart;
}

export interface Sheet {
  readonly title: string;
  readonly subtitle: string;
  readonly footnote?: string | undefined;
  /** They are laid out two in a row. More than four do not fit. */
  readonly panels: readonly Panel[];
}

const WIDTH = 1280;
const HEIGHT = 720;
const SIZE = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, width: WIDTH, height: HEIGHT };
const MARGIN = 48;
const GAP = { x: 56, y: 22 };
const HEADER = 122;
const PANEL_HEADER = 60;
const FONT = 'Inter, "Segoe UI", "Helvetica Neue", Arial, sans-serif';

/** A whole SVG file of charts, 16:9. It has no scripts, and refers to nothing outside. */
export function drawSheet({ title, subtitle, footnote, panels }: Sheet): string {
  const room = WIDTH - 2 * MARGIN;
  const columns = Math.min(panels.length, 2);
  const rows = Math.ceil(panels.length / columns);
  const width = (room + GAP.x) / columns - GAP.x;
  const height = (HEIGHT - HEADER - MARGIN / 2 + GAP.y) / rows - GAP.y;
  const captions = panels.map((panel) => `${panel.title}: ${panel.caption}`);
  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...SIZE, role: 'img', 'font-family': FONT },
    element('title', {}, title),
    element('desc', {}, [subtitle, ...captions].join('. ')),
    rectangle({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, COLOURS.paper),
    text(MARGIN, 60, title, { size: 32, bold: true, room }),
    text(MARGIN, 92, subtitle, { size: 19, colour: COLOURS.muted, room }),
    ...(footnote ? [text(MARGIN, HEIGHT - 8, footnote, { size: 14, colour: COLOURS.muted })] : []),
    ...panels.flatMap((panel, index) => {
      const x = MARGIN + (index % columns) * (width + GAP.x);
      const y = HEADER + Math.floor(index / columns) * (height + GAP.y);
      return drawPanel(panel, { x, y, width, height });
    }),
  ).markup;
}

function drawPanel({ title, caption, chart }: Panel, { x, y, width, height }: Box): Svg[] {
  return [
    text(x, y + 20, title, { size: 21, bold: true, room: width }),
    text(x, y + 43, caption, { size: 16, colour: COLOURS.muted, room: width }),
    ...chart({ x, y: y + PANEL_HEADER, width, height: height - PANEL_HEADER }),
  ];
}
