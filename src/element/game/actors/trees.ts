import { sprite } from '../world/layer.js';
import { mix, scatter, times } from '../../drawing/motion.js';
import { CORAL, CREAM, GOLD, paletteOf, SHADOW, TEAL } from './palette.js';

/** Clumps of leaves above the foot of the trunk: x, y and radius. */
const CROWN = [
  [-28, -212, 50],
  [34, -216, 42],
  [78, -188, 31],
  [-34, -152, 40],
  [14, -170, 44],
  [56, -152, 27],
] as const;
const TRUNK =
  'M-17 2Q-7-8-8-60Q-9-100-34-140L-25-146Q-8-122-1-104Q4-130 4-165H13Q14-130 10-100Q28-118 50-146L55-140Q14-96 10-66Q8-10 19 2Z';
const LANTERNS = [GOLD, CORAL, CREAM, TEAL];

/** An orange tree that sways. A negative `size` mirrors it. */
export const tree = (x: number, y: number, size: number) =>
  sprite((pen, { time, dark }) => {
    const { trunk, leaves, fruit } = paletteOf(dark);
    pen.oval(x + 14 * size, y + 2, 62, 9, SHADOW);
    pen.context.transform(size, 0, 0.022 * Math.sin(time * 0.9 + x), Math.abs(size), x, y);
    pen.shape(TRUNK, trunk);
    CROWN.forEach(([clumpX, clumpY, radius], clump) => {
      const rustle = 0.05 * Math.sin(time * 1.5 + clump * 1.7 + x);
      const girth = { scale: radius / 42, scaleY: radius / 46 };
      pen.at({ x: clumpX + 30 * rustle, y: clumpY, ...girth, tilt: rustle }, () => {
        leaves.forEach((color, tone) => {
          const smaller = { scale: 1 - tone * 0.25, scaleY: 1 - tone * 0.28, tilt: tone * 0.05 };
          pen.at({ x: tone * 5, y: tone * -8, ...smaller }, () => pen.shape(CLUMP, color));
        });
        for (const orange of times(3)) {
          const angle = orange * 2.2 + clump;
          const reach = 16 + 16 * scatter(clump * 5 + orange);
          pen.disc(reach * Math.cos(angle), reach * Math.sin(angle), 150 / radius, fruit);
        }
      });
    });
  });

/** A ring of scallops. */
const CLUMP = times(12)
  .map((lobe) => {
    const angle = ((lobe % 11) / 11) * 2 * Math.PI;
    const reach = 37 + 7 * scatter(lobe % 11);
    return `${lobe ? 'A13 13 0 0 1' : 'M'} ${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
  })
  .join('');

/** Paper lanterns on a line between the trees, lit at night. */
export const lanterns = sprite((pen, { time, dark }) => {
  const sag = 58 + 2 * Math.sin(time * 0.9);
  pen.curve(50, 6, 400, sag, 760, 0).stroke(dark ? '#0b0d26' : '#5b4a55', 1.2);
  for (const lantern of times(9)) {
    const along = 0.175 + lantern * 0.083;
    const x = mix(mix(50, 400, along), mix(400, 760, along), along);
    const y = mix(mix(6, sag, along), mix(sag, 0, along), along);
    pen.at({ x, y, tilt: 0.12 * Math.sin(time * 1.6 + lantern * 1.3) }, () => {
      if (dark) pen.glow(0, 14, 38, '#ffb45e', '90');
      pen.shape('M0 0V5M0 24V29', dark ? '#d99a55' : '#5b4a55', 1);
      pen.oval(0, 14, 10, 9.5, LANTERNS[lantern % (dark ? 3 : 4)] as string);
      pen.oval(0, 14, 5.5, 9.5, dark ? '#fff3c8a0' : '#ffffff48');
      pen.shape('M-4 3h8v3h-8ZM-4 22h8v3h-8Z', '#5b3a44');
    });
  }
});
