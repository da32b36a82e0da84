import { sprite } from '../world/layer.js';
import { INK } from './palette.js';

/** Sits on the sea wall, and has seen it all before. */
export const cat = sprite((pen, { time, dark }) => {
  const fur = dark ? '#d98a52' : '#e58a3e';
  pen.context.translate(112, 195);
  pen.curve(-6, -3, -17, 2, -11 + 5 * Math.sin(time * 1.7), 17).stroke(fur, 3.2);
  pen.shape('M-9 0Q-12-12-3-19L6-19Q9-9 8 0ZM-5-22L-5.5-33L0-29H4L9.5-33L9-22Z', fur);
  pen.oval(2, -23, 7.6, 6.4, fur);
  for (const x of [0, 5.6]) pen.oval(x, -23.5, 1.3, time % 5 > 4.6 ? 0.3 : 1.6, INK);
});
