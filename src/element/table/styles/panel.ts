// `all: initial` on the inner root stops inherited styles, which a shadow tree alone lets in.
// The phone's layout comes first. Lengths are in px, since rem would follow the page.
export const PANEL_STYLES = `
:host { display: block; width: 100%; max-width: 1120px; }
:host([hidden]), [hidden], .seats:empty { display: none !important; }
* { box-sizing: border-box; margin: 0; padding: 0; }
.root {
  all: initial; display: block; direction: ltr; visibility: inherit; container-type: inline-size;
  --paper: var(--craps-background, #fffaf0); --ink: var(--craps-text, #2b2440);
  --accent: var(--craps-accent, #c2362f); --felt: var(--craps-felt, #0c6240);
  --faint: color-mix(in srgb, var(--ink) 74%, var(--paper));
  --rule: color-mix(in srgb, var(--ink) 12%, var(--paper));
  --chalk: #f7f1dc; --gold: #ffd86b; --leather: #2a1a14;
  font: 14px/1.35 var(--craps-font, system-ui, sans-serif); font-variant-numeric: tabular-nums;
  color: var(--ink); overflow-wrap: anywhere;
}
.dark {
  --paper: var(--craps-background, #1a1830); --ink: var(--craps-text, #f6eedd);
  --accent: var(--craps-accent, #ffc45e); --felt: var(--craps-felt, #0a4a35);
  --leather: #1f1512; color-scheme: dark;
}
button { border: 0; background: none; color: inherit; font: inherit; }
button, label, summary { cursor: pointer; touch-action: manipulation; user-select: none; -webkit-tap-highlight-color: transparent; }
[role=alert] {
  margin-bottom: 10px; padding: 10px 14px; border-left: 4px solid #d6453d; border-radius: 6px;
  white-space: pre-line; background: color-mix(in srgb, #d6453d 12%, var(--paper));
}
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; white-space: nowrap; clip-path: inset(50%); }
.label { font-size: 12px; color: var(--faint); }

.table { isolation: isolate; overflow: clip; border-radius: 18px; background: var(--leather); color: var(--chalk); box-shadow: 0 0 0 1px #6b4a33; }
.table :focus-visible, .hands label:has(:focus-visible) { outline: 3px solid #fff; outline-offset: -1px; }
.dock { position: sticky; bottom: 0; z-index: 5; padding: 4px 6px 8px; background: var(--leather); --faint: #cdbba5; }
/* These cancel out, and stop the dock short of the felt's top as it scrolls into view. */
.felt { margin-bottom: -200px; }
.dock { margin-top: 200px; }
.story { display: grid; grid-template-columns: auto minmax(90px, 1fr) auto; gap: 0 6px; align-items: center; min-height: 66px; font-size: 13px; line-height: 1.22; }
.dice { grid-area: 1 / 1; display: flex; pointer-events: none; --far: 68cqw; }
canvas { width: 44px; margin: 0 -4px; z-index: 1; will-change: transform; translate: calc(var(--across) * var(--far)) calc(var(--along) * var(--deep, 0px)); filter: drop-shadow(1px 3px 2px #0008); }
.call { grid-area: 1 / 2; font-weight: 600; }
.hint { grid-area: 1 / 1 / 2 / 3; z-index: 2; align-self: stretch; align-content: center; padding-left: 4px; font-size: 12px; background: var(--leather); }
.hint:empty { background: none; }
.hint b { color: var(--gold); }
.purse { grid-area: 1 / 3; display: grid; justify-items: end; padding-right: 4px; white-space: nowrap; }
.purse strong { font-size: min(18px, 190px / var(--length)); }
.net { min-height: 16px; font-size: min(1em, 190px / var(--length)); font-weight: 700; }
.up { color: #8df0a8; }
.down { color: #ffa79c; }

.controls { display: grid; grid-template-columns: repeat(7, 1fr); gap: 6px 0; }
.controls > *, .hands > * { display: flex; }
.controls .hands { display: contents; }
.rack { grid-area: 1 / 1 / 2 / 6; flex-wrap: wrap; }
.throw { grid-area: 1 / 6 / 2 / 8; }
.tools { grid-area: 2 / 1 / 3 / 5; }
.commands, .system { grid-area: 2 / 5 / 3 / 8; }
.system:has([hidden]) { display: none; }
label { position: relative; display: grid; place-items: center; }
[type=radio] { position: absolute; inset: -1px; z-index: 3; width: calc(100% + 2px); height: calc(100% + 2px); opacity: 0; cursor: inherit; }
.rack label { width: 44px; height: 48px; border-radius: 50%; }
.rack .stack { --size: 38px; width: 38px; }
.rack :checked + .stack { translate: 0 -2px; }
.rack :checked + .stack i { box-shadow: 0 0 0 2px var(--leather), 0 0 0 4px var(--gold); }
.tools label, .controls button {
  flex: 1; min-height: 44px; border: 1px solid transparent; border-radius: 10px; background: #ffffff17 padding-box;
  font-size: 11px; font-weight: 600; line-height: 1.1; letter-spacing: -.03em; text-align: center; overflow-wrap: normal;
}
.tools label:hover, .controls button:hover { border-color: var(--faint); }
.tools label:has(:checked) { background: var(--chalk); color: #221610; }
:is(.commands, .system) button { background: none; box-shadow: inset 0 0 0 1px #ffffff38; }
.controls [aria-disabled=true] { opacity: .45; cursor: default; }
.throw button { background: linear-gradient(#ffe08a, #eeb23a); color: #2a1a05; font-size: 19px; font-weight: 800; }
form, form label { display: flex; flex: 1; gap: 8px; min-width: 0; font-weight: 600; white-space: nowrap; }
form { max-width: 560px; margin: auto; padding: 2px 10px 12px; }
form input, form button { height: 44px; padding: 0 12px; border: 1px solid #ffffff70; border-radius: 10px; }
form input { flex: 1; width: 0; background: #0005; color: inherit; font: inherit; font-size: 16px; font-weight: 400; }
::placeholder { color: #b3a38f; }

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(215px, 100%), 1fr)); gap: 16px 28px; margin-top: 12px; padding: 16px; border-radius: 16px; background: var(--paper); box-shadow: 0 0 0 1px var(--rule); font-size: 13px; }
.figures .label { margin-bottom: 6px; font-weight: 600; }
.seats, .rolls { display: flex; flex-wrap: wrap; gap: 4px; list-style: none; }
.seats { justify-content: center; gap: 4px 22px; padding: 9px 18px; font-size: 13px; }
.seats li::before { content: ''; display: inline-block; width: 14px; height: 14px; margin: 0 6px -2px 0; border-radius: 50%; background: var(--seat); box-shadow: 0 0 0 1px #0007; }
.shooter { padding: 2px 8px; border-radius: 9px; background: var(--chalk); color: #221610; font-size: 11px; font-weight: 700; white-space: nowrap; }
.rolls li { width: 26px; border-radius: 7px; background: var(--rule); font-weight: 700; line-height: 26px; text-align: center; }
.rolls .pointSet { box-shadow: inset 0 0 0 2px var(--faint); }
.rolls .pointMade { background: #157a45; color: #fff; }
.rolls .sevenOut { background: #c2362f; color: #fff; }
.told { white-space: pre-line; line-height: 1.6; max-height: 132px; margin-top: 8px; overflow: auto; }
.chart svg { display: block; width: 100%; height: 76px; margin-bottom: 12px; }
.chart path { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.chart .area { fill: var(--accent); stroke: none; opacity: .13; }
.chart .start { stroke: var(--faint); stroke-width: 1; stroke-dasharray: 3 4; }
.bars { display: flex; gap: 4px; align-items: end; height: 54px; font-size: 11px; text-align: center; color: var(--faint); }
.bars span { flex: 1; }
.bars span::before { content: ''; display: block; height: calc(1px + 36px * var(--share)); border-radius: 3px 3px 0 0; background: var(--accent); }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(100px, 40%), 1fr)); column-gap: 18px; }
dl div { display: flex; flex-wrap: wrap; gap: 0 8px; padding: 3px 0; border-top: 1px solid var(--rule); }
dt { color: var(--faint); }
dd { margin-left: auto; font-weight: 600; }

/* A third row would cover the pass line, so a strategy's buttons take the place of Undo's. */
@container (width < 760px) { .commands:not(:has(+ .system [hidden])) { display: none; } }
@container (min-width: 760px) {
  .table { border-radius: 34px; }
  .dock { padding: 4px 22px 12px; }
  .story { grid-template-columns: auto 1fr 1fr auto; gap: 16px; min-height: 64px; font-size: 15px; }
  .dice { --far: 80cqw; }
  canvas { width: 64px; }
  .hint { grid-area: 1 / 3; font-size: 13px; line-height: 1.3; }
  .purse { grid-area: 1 / 4; min-width: 90px; }
  .purse strong { font-size: 22px; }
  .controls { display: flex; flex-wrap: wrap; gap: 8px 14px; align-items: center; }
  .rack label { width: 5.2cqw; min-width: 44px; }
  .tools { flex: 5 1 230px; gap: 3px; }
  .commands { flex: 3 1 160px; gap: 3px; }
  .system { flex: 3 1 190px; gap: 3px; }
  .throw { order: 1; flex: 2 1 90px; height: 50px; }
  .tools label, .controls :not(.throw) > button { font-size: clamp(12px, 1.2cqw, 13px); letter-spacing: 0; }
}
@media (max-height: 480px) { .dock { position: relative; } }`;
