// `all: initial` on the inner root stops inherited styles, which a shadow tree alone lets in.
// Lengths are in px, since rem would follow the page.
export const STYLES = `
:host { display: block; width: 100%; max-width: 880px; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; margin: 0; }
.root {
  all: initial; display: block; direction: ltr; visibility: inherit; container-type: inline-size;
  --paper: var(--craps-background, #fffaf0); --ink: var(--craps-text, #2b2440);
  --accent: var(--craps-accent, #c2362f); --on-accent: var(--craps-accent-text, #fff);
  --faint: color-mix(in srgb, var(--ink) 74%, var(--paper));
  --edge: color-mix(in srgb, var(--ink) 26%, var(--paper));
  --rule: color-mix(in srgb, var(--ink) 12%, var(--paper));
  --wash: color-mix(in srgb, var(--ink) 4%, var(--paper));
  font: 15px/1.4 var(--craps-font, system-ui, sans-serif); font-variant-numeric: tabular-nums;
  color: var(--ink); color-scheme: light; overflow-wrap: anywhere;
}
.dark {
  --paper: var(--craps-background, #1a1830); --ink: var(--craps-text, #f6eedd);
  --accent: var(--craps-accent, #ffc45e); --on-accent: var(--craps-accent-text, #241a05);
  color-scheme: dark;
}
.game {
  position: relative; overflow: hidden; padding-bottom: 16px; background: var(--paper);
  border-radius: var(--craps-radius, 16px); box-shadow: 0 0 0 1px var(--rule);
}
canvas { display: block; width: 100%; aspect-ratio: 800 / 480; }
canvas.close-up { aspect-ratio: 650 / 260; max-width: 650px; margin: auto; }
.row { display: flex; flex-wrap: wrap; gap: 8px; padding: 14px 18px 0; }
.row:not(:has(> :not([hidden], .unseen))) { padding: 0; }
.game:not(:has(.row > :not([hidden], .unseen))) { padding: 0; }
.label { font-size: 12px; color: var(--faint); }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.story { flex-wrap: nowrap; gap: 4px 18px; }
.narration:not(.unseen) { flex: 1; min-width: 0; min-height: 46px; }
.story:has(.balance[hidden]) { text-align: center; }
.headline { font-size: 16px; font-weight: 600; }
.detail { color: var(--faint); }
.balance { display: grid; align-content: start; max-width: 45%; margin-left: auto; text-align: right; }
.balance .label { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.balance strong { font-size: 24px; line-height: 1.15; }

button, input, select {
  height: 40px; padding: 0 12px; border: 1px solid var(--edge); border-radius: 10px;
  background: var(--wash); color: inherit; font: inherit;
}
button { flex: 1 1 104px; max-width: 220px; padding: 0 6px; font-size: 14px; font-weight: 600; white-space: nowrap; cursor: pointer; touch-action: manipulation; }
button:hover { border-color: var(--ink); }
button:active { translate: 0 1px; }
[data-piece=skip] { flex-basis: 136px; }
[data-piece=roll] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
button[aria-disabled=true] { opacity: .45; border-color: var(--edge); translate: none; cursor: default; }
:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px; }
.buttons { justify-content: center; }
.fields { align-items: start; }
label { display: grid; gap: 2px; }
.field { flex: 0 1 190px; min-width: min(100%, (min(var(--length), 22) + 1) * 1ch + 26px); font-size: 16px; }
.field p:not(:empty) { margin-top: 4px; }
[data-piece=speed] { flex: 0 1 84px; }
input, select { width: 100%; min-width: 0; height: 36px; font-size: 16px; }
[aria-invalid=true] { border-color: #d6453d; box-shadow: 0 0 0 1px #d6453d; }
.seed { align-self: end; margin-left: auto; }
[role=alert] {
  padding: 10px 14px; border-left: 4px solid #d6453d; border-radius: 6px; white-space: pre-line;
  background: color-mix(in srgb, #d6453d 12%, var(--paper));
}
.game [role=alert] { margin: 12px 18px 0; }
.field p[role=alert] { margin: 6px 0 0; padding: 0; border: 0; background: none; font-size: 13px; color: color-mix(in srgb, #d6453d 60%, var(--ink)); }

.figures { gap: 14px 28px; }
dl { flex: 3 1 430px; columns: 190px 2; column-gap: 28px; font-size: 13px; }
dl div { display: flex; justify-content: space-between; gap: 8px; padding: 4px 0; border-top: 1px solid var(--rule); break-inside: avoid; }
dt { color: var(--faint); }
dd { flex: none; font-weight: 600; text-align: right; }
.chart { flex: 2 1 240px; display: grid; grid-template-rows: auto minmax(88px, 1fr) auto; gap: 4px; }
.caption { display: flex; flex-wrap: wrap; justify-content: space-between; column-gap: 12px; }
.plot { position: relative; background: var(--wash); border-radius: 4px; }
svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
path { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; vector-effect: non-scaling-stroke; }
.area { fill: var(--accent); stroke: none; opacity: .14; }
.start { stroke: var(--edge); stroke-width: 1; stroke-dasharray: 3 4; }
.dot { stroke-width: 7; }

@container (max-width: 520px) {
  .row { padding: 12px 12px 0; }
  .story { flex-direction: column-reverse; }
  .narration:not(.unseen) { flex: none; min-height: 84px; }
  .headline { font-size: 15px; }
  .detail { font-size: 14px; }
  .balance { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; max-width: none; margin: 0; }
  .balance strong { flex: none; font-size: 20px; }
  button { flex-basis: 84px; height: 44px; }
  [data-piece=back], [data-piece=restart] { flex-basis: 76px; }
  .field { flex: 1 1 120px; }
}`;
