export type Paint = string | CanvasGradient;
type Placement = { x: number; y: number; scale?: number; scaleY?: number; tilt?: number };

export const TURN = 2 * Math.PI;
export const SERIF = 'Georgia, "Times New Roman", serif';
const SANS = 'system-ui, sans-serif';

const paths = new Map<string, Path2D>();

/** Only for fixed outlines: every one is kept. */
function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** Short words for drawing on a canvas. */
export class Pen {
  constructor(readonly context: CanvasRenderingContext2D) {
    context.lineCap = context.lineJoin = 'round';
  }

  fill(paint: Paint): this {
    this.context.fillStyle = paint;
    this.context.fill();
    return this;
  }

  stroke(paint: Paint, width: number): this {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke();
    return this;
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, paint: Paint, tilt = 0): this {
    this.context.beginPath();
    this.context.ellipse(x, y, Math.abs(radiusX), Math.abs(radiusY), tilt, 0, TURN);
    return this.fill(paint);
  }

  disc(x: number, y: number, radius: number, paint: Paint): this {
    return this.oval(x, y, radius, radius, paint);
  }

  box(x: number, y: number, width: number, height: number, paint: Paint, radius = 0): this {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    return this.fill(paint);
  }

  /** Begins a path through some points, for `fill` or `stroke`. */
  trace(points: readonly (readonly number[])[], closed = false): this {
    this.context.beginPath();
    for (const [x = 0, y = 0] of points) this.context.lineTo(x, y);
    if (closed) this.context.closePath();
    return this;
  }

  /** Begins a straight line from one point to another. */
  line(from: readonly number[], to: readonly number[]): this {
    return this.trace([from, to]);
  }

  /** Begins a curve from one point to another that leans towards a third. */
  curve(x: number, y: number, viaX: number, viaY: number, toX: number, toY: number): this {
    this.trace([[x, y]]).context.quadraticCurveTo(viaX, viaY, toX, toY);
    return this;
  }

  /** Fills an outline in SVG's notation, or strokes it if a width is given. */
  shape(outline: string, paint: Paint, width?: number): this {
    const { context } = this;
    context.fillStyle = context.strokeStyle = paint;
    if (width) context.lineWidth = width;
    context[width ? 'stroke' : 'fill'](pathOf(outline));
    return this;
  }

  font(size: number, family = SANS): void {
    this.context.font = `700 ${size}px ${family}`;
    this.context.textAlign = 'center';
    this.context.textBaseline = 'middle';
  }

  text(text: string, x: number, y: number, size: number, paint: Paint, family = SANS): this {
    this.font(size, family);
    this.context.fillStyle = paint;
    this.context.fillText(text, x, y);
    return this;
  }

  /** Draws around another origin, at another scale and tilt. */
  at({ x, y, scale = 1, scaleY = scale, tilt = 0 }: Placement, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(tilt);
    context.scale(scale, scaleY);
    draw();
    context.restore();
  }

  /** Colours at even steps from one height to another. */
  fade(top: number, bottom: number, colors: readonly string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(0, top, 0, bottom), colors);
  }

  /** Colours at even steps outwards. */
  halo(x: number, y: number, radius: number, colors: readonly string[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), colors);
  }

  /** Light of a six-digit `color`, with a two-digit `strength`, that dies away outwards. */
  glow(x: number, y: number, radius: number, color: string, strength: string): this {
    const third = Math.round(parseInt(strength, 16) / 3).toString(16);
    const colors = [strength, third.padStart(2, '0'), '00'].map((alpha) => color + alpha);
    return this.disc(x, y, radius, this.halo(x, y, radius, colors));
  }
}

function withStops(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  colors.forEach((color, at) => {
    gradient.addColorStop(at / (colors.length - 1), color);
  });
  return gradient;
}
