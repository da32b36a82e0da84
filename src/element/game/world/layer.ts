import type { Actor, World } from './actor.js';
import { Pen } from '../../drawing/pen.js';

/** An actor that is drawn anew in every frame. */
export const sprite = (draw: (pen: Pen, world: World) => void): Actor => ({
  act(world) {
    draw(new Pen(world.context), world);
  },
});

/** An actor that never moves. It is painted once for each size and theme, and then copied. */
export function layer(paint: (pen: Pen, dark: boolean) => void): Actor {
  const copy = document.createElement('canvas');
  let painted = '';
  return {
    act({ context, dark }) {
      const { width, height } = context.canvas;
      const wanted = `${width} ${height} ${String(dark)}`;
      if (painted !== wanted) {
        painted = wanted;
        Object.assign(copy, { width, height });
        const pen = new Pen(copy.getContext('2d') as CanvasRenderingContext2D);
        pen.context.setTransform(context.getTransform());
        paint(pen, dark);
      }
      context.resetTransform();
      context.drawImage(copy, 0, 0);
    },
  };
}
