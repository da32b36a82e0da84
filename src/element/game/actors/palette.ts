/** The colours that are the same by day and by night. */
export const INK = '#2b2440';
export const CREAM = '#fff3d6';
export const GOLD = '#ffc45e';
export const CORAL = '#e2574c';
export const TEAL = '#2a9d8f';
export const NAVY = '#33457c';
export const PLUM = '#8a4f8d';
export const SHADOW = '#1a103038';

/** The colours that night changes. */
export const paletteOf = (dark: boolean) => ({
  sky: dark ? ['#0f1438', '#2c2c6b', '#a3587f'] : ['#6fbfdc', '#b5e0e4', '#ffefcf'],
  sea: dark ? ['#574683', '#161e4d'] : ['#8ad3cf', '#2f9db0'],
  glint: dark ? '#ffe2b080' : '#ffffffb0',
  cloud: dark ? '#8c74b440' : '#fffdf5d8',
  farHill: dark ? '#433a78' : '#a3c9c8',
  hill: dark ? '#262658' : '#74ac9e',
  house: dark ? '#544c8a' : '#fff3dc',
  roof: dark ? '#33295e' : '#dd7a5a',
  window: dark ? GOLD : '#5c8794',
  wall: dark ? ['#7a6490', '#43365f'] : ['#f8e6c0', '#d2ab7c'],
  ground: dark ? ['#4d3d68', '#33294f'] : ['#f1d6a6', '#dfae7c'],
  paving: dark ? '#0d0a2240' : '#a8703c26',
  trunk: dark ? '#2f2140' : '#7a4b38',
  leaves: dark ? ['#0f2a3f', '#16444f', '#27665c'] : ['#256b58', '#3a8f62', '#6db565'],
  fruit: dark ? '#f09a44' : '#ffa53a',
  staves: dark ? ['#553244', '#86534a', '#b57c58'] : ['#8a5636', '#b97c49', '#dca768'],
});
