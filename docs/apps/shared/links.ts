/** The folders of docs/apps that are pages. Each name is also the page's address. */
export const APPS = ['tutorial', 'play', 'lab', 'learn'];

/** The header of every page, with addresses from the front page. The first is the way home. */
export const LINKS = [
  { text: 'simcraps', to: '' },
  { text: 'Manual', to: 'guide-apps.html' },
  { text: 'Tutorial', to: 'tutorial/' },
  { text: 'Play', to: 'play/' },
  { text: 'Lab', to: 'lab/' },
  { text: 'Learn', to: 'learn/' },
];
