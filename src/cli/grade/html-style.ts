export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f7f7f4, #14161c);
  --paper: light-dark(#fff, #1d2028);
  --ink: light-dark(#1c2430, #eceef2);
  --faint: light-dark(#566170, #a6aebb);
  --edge: light-dark(#dcdfe4, #363b47);
  --right: light-dark(#1a6b41, #74d9a0);
  --wrong: light-dark(#a82a25, #ff9c8f);
}
body {
  max-width: 60rem; margin: 0 auto; padding: 1.5rem 0.75rem 3rem;
  background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1, h2, h3 { margin: 0; line-height: 1.25; }
h2 { font-size: 1.2rem; }
h3 { font-size: 1rem; color: var(--wrong); }
p { margin: 0.4rem 0; }
a { color: inherit; }
code, pre, dd { font: 0.85rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
code, dt, tfoot, .faint, .skip { color: var(--faint); }
section { margin-top: 2rem; }

.scroll, .fault { margin: 0.8rem 0; border: 1px solid var(--edge); border-radius: 6px; background: var(--paper); }
.scroll { overflow-x: auto; }
table { width: 100%; border-spacing: 0; font-size: 0.9rem; }
th, td { padding: 0.3rem 0.4rem; font-weight: normal; text-align: center; white-space: nowrap; }
tbody tr > *, tfoot tr > * { border-top: 1px solid var(--edge); }
thead th { padding-top: 0.6rem; vertical-align: bottom; }
thead span { writing-mode: vertical-rl; rotate: 180deg; line-height: 1; }
th:first-child {
  position: sticky; left: 0; z-index: 1; min-width: 7rem; padding-left: 0.8rem;
  background: var(--paper); text-align: left; white-space: normal;
}
td:nth-child(2) { font-weight: bold; text-align: right; }
.pass { color: var(--right); }
.fail { padding: 0; background: var(--wrong); color: var(--paper); }
.fail a { display: block; padding: 0.3rem 0.4rem; text-decoration: none; }

.fault { padding: 0.8rem 1rem; }
.fault:target { border-color: var(--wrong); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.1rem 1rem; align-items: baseline; margin: 0.6rem 0; }
dd { margin: 0; }
pre { margin: 0.6rem 0 0; padding: 0.7rem; border-radius: 4px; background: var(--page); white-space: pre-wrap; }
`;
