/** The colours that are the same by day and by night. */
export const INK = '#2b2440';
export const CREAM = '#fff3d6';
export const GOLD = '#ffc45e';
export const CORAL = '#e2574c';
export const TEAL = '#2a9d8f';
export const NAVY = '#33457c';
export const PLUM = '#8a4f8d';
export const SHADOW = '#1a103038';

const DAY = {
  sky: ['#6fbfdc', '#b5e0e4', '#ffefcf'],
  sea: ['#8ad3cf', '#2f9db0'],
  glint: '#ffffffb0',
  cloud: '#fffdf5d8',
  farHill: '#a3c9c8',
  hill: '#74ac9e',
  house: '#fff3dc',
  roof: '#dd7a5a',
  window: '#5c8794',
  wall: ['#f8e6c0', '#d2ab7c'],
  ground: ['#f1d6a6', '#dfae7c'],
  paving: '#a8703c26',
  trunk: '#7a4b38',
  leaves: ['#256b58', '#3a8f62', '#6db565'],
  fruit: '#ffa53a',
  staves: ['#8a5636', '#b97c49', '#dca768'],
};

const NIGHT: typeof DAY = {
  sky: ['#0f1438', '#2c2c6b', '#a3587f'],
  sea: ['#574683', '#161e4d'],
  glint: '#ffe2b080',
  cloud: '#8c74b440',
  farHill: '#433a78',
  hill: '#262658',
  house: '#544c8a',
  roof: '#33295e',
  window: GOLD,
  wall: ['#7a6490', '#43365f'],
  ground: ['#4d3d68', '#33294f'],
  paving: '#0d0a2240',
  trunk: '#2f2140',
  leaves: ['#0f2a3f', '#16444f', '#27665c'],
  fruit: '#f09a44',
  staves: ['#553244', '#86534a', '#b57c58'],
};

export const paletteOf = (dark: boolean) => (dark ? NIGHT : DAY);
