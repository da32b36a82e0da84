export const FELT_STYLES = `
.felt {
  position: relative; padding: 26px 7px 8px; border: 3px solid #0000; border-radius: 18px 18px 8px 8px;
  background: linear-gradient(var(--felt) 0 0) padding-box, linear-gradient(#a06a36, #62391c) border-box;
  --line: 1.5px solid #f7f1dcc0; --red: #ffa08f; --arm: 7px;
  font-family: Georgia, 'Times New Roman', serif; font-variant-numeric: lining-nums; line-height: 1.1; overflow-wrap: normal;
}
.felt::after, .passing { content: ''; position: absolute; inset: 0; pointer-events: none; }
.felt::after { border-radius: 15px 15px 5px 5px; box-shadow: inset 0 2px 8px #000a, inset 0 0 90px #00140c70; }
.passing { z-index: 4; overflow: hidden; contain: strict; }
.passing .stack { position: absolute; margin: -15px; width: 30px; }
.layout { display: flex; flex-direction: column; gap: 10px; }
.end { position: relative; flex: 1; display: grid; min-width: 0; }

.spot { position: relative; display: block; min-width: 0; min-height: 44px; scroll-margin: 40px 0 190px; }
/* It keeps its box, so that showing it lays nothing out again. */
.spot[hidden] { display: block !important; visibility: hidden; }
[data-text]::before { content: attr(data-text); }
.face { position: absolute; inset: 0; display: grid; contain: size layout; }
.covered .face { z-index: 1; }
.print, .plain { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 2px; }
.spot[aria-disabled=true] { cursor: help; }
.spot[aria-disabled=true]:not(.covered) :is(.print, .arm) { opacity: .62; }
.title, .note, .heading, .arm, summary { text-transform: uppercase; letter-spacing: .06em; font-weight: 700; }
.title { font-size: 13px; }
.note, .box .title, .heading, summary, .marks, .stack, .puck { font-family: var(--craps-font, system-ui, sans-serif); }
.note, .box .title { font-size: 10px; font-weight: 600; letter-spacing: .02em; white-space: nowrap; }
.numeral { color: var(--gold); font-size: 26px; font-weight: 700; line-height: 30px; }
.word { font-size: 15px; text-transform: uppercase; }
.faces, .bar { display: flex; gap: 3px; align-items: center; }
.faces svg { width: 19px; border-radius: 4px; background: var(--chalk); stroke: #1c2a22; stroke-width: 3.8; stroke-linecap: round; }
.bar svg { width: 14px; border-radius: 3px; }

.band, .inside { position: relative; border: var(--line); background: var(--felt); }
.band { display: grid; grid-template-rows: 1fr auto; padding-left: var(--arm); border-bottom-left-radius: calc(12px + 1.6 * var(--arm)); }
.band.pass { border-bottom-left-radius: calc(14px + 2.2 * var(--arm)); }
.band > :is(.band, .inside) { border-top: 0; border-right: 0; }
.arm { position: absolute; inset: 0 auto 44px 0; width: var(--arm); display: grid; place-items: center; writing-mode: vertical-rl; font-size: 0; letter-spacing: .2em; white-space: nowrap; container-type: size; }
@container (max-height: 170px) { .arm::before { content: none; } }
.line { display: flex; }
.line > :first-child { flex: 1; position: static; display: grid; }
.line > :first-child .face { position: relative; }
.line .print { flex-direction: row; gap: 10px; }
.line [data-kind=odds] { position: absolute; z-index: 2; right: 6px; bottom: 0; width: 60px; }
.line > :first-child .chips { inset: 0 70px 0 auto; width: 20%; }
.line > :first-child .print { margin-right: 110px; }
[data-kind=pass] { min-height: 50px; }
[data-kind=pass] .title { font-size: 19px; letter-spacing: .14em; }
.pass > .line [data-kind=odds] { bottom: 3px; }
[data-kind=odds] .face { margin: 3px; border: 1.5px dashed var(--gold); border-radius: 22px; color: var(--gold); }

.inside { display: grid; grid-template: 'numbers numbers' 1fr 'dont come' auto 'big field' auto / auto 1fr; border-bottom-left-radius: 14px; }
.inside > .spot, .big { border-top: var(--line); }
.numbers { grid-area: numbers; display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); grid-auto-rows: auto 1fr auto; margin-right: -1px; }
.many { grid-template-columns: repeat(5, minmax(0, 1fr)); }
.many .box:nth-child(n + 6) { border-top: var(--line); }
.box { position: relative; display: grid; grid-row: span 3; grid-template: subgrid / minmax(0, 1fr); border-right: var(--line); }
.behind, .front { display: flex; flex-direction: column; }
.behind, .box > [data-kind=buy] { background: #0002; }
.front { grid-row: 2; }
.box > [data-kind=buy] { grid-row: 3; }
.front > :first-child { flex: 1; min-height: 78px; }
.front > .spot .print, .plain { justify-content: start; padding-top: 6px; }
[data-kind=place] .chips { top: auto; height: 44px; }
.covered:is([data-kind=place], [data-kind=odds]) .note, .box .covered .title { visibility: hidden; }
/* Odds lie over their flat bet, to its right. A touch that they have no use for goes through. */
.tray { position: relative; height: 44px; }
.tray .spot { position: absolute; inset: 0; width: 100%; }
.tray [data-kind=odds] { z-index: 1; }
.tray [data-kind=odds][aria-disabled=true]:not(.covered) { pointer-events: none; }
.tray .face { right: 40%; }
.tray [data-kind=odds] .face { inset: 0 0 0 50%; margin: 3px 1px; }
.tray .chips { padding: 0; }
.tray [data-kind=odds] .note { rotate: 90deg; margin-left: 4px; }
.tray .note { font-size: 7px; letter-spacing: 0; }
.tray :not([data-kind=odds]) > .face .print { justify-content: end; }
.tray :not([data-kind=odds]) > .face .chips { bottom: 12px; }
.inside > [data-kind=dontCome] { grid-area: dont; width: 92px; border-right: var(--line); }
.inside > [data-kind=dontCome] .title { font-size: 11px; }
.inside > [data-kind=dontCome] .chips { inset: 40% 0 0 55%; }
.inside > [data-kind=dontCome].covered .bar { margin: 6px 36px 0 0; }
.inside > [data-kind=dontCome].covered .bar .note { display: none; }
.inside > [data-kind=come] { grid-area: come; min-height: 54px; }
.inside > .numbers + [data-kind=come] { grid-column: 1 / 3; }
[data-kind=come] .title { color: var(--red); font-size: 28px; letter-spacing: .16em; }
.inside > [data-kind=come] .chips { left: 72%; }
.big { grid-area: big; display: flex; min-width: 92px; }
.big .spot { flex: 1; border-right: var(--line); }
.big .numeral { color: var(--red); }
[data-kind=field] { grid-area: field; min-height: 66px; }
[data-kind=field] .print { flex-direction: row; justify-content: space-evenly; color: var(--gold); }
[data-kind=field] .title { font-size: 18px; letter-spacing: .16em; }
[data-kind=field] .chips { top: 40%; }
[data-kind=field].covered .title { opacity: 0; }
.big .chips { top: 22px; }
.big .covered .print { flex-direction: row; align-items: baseline; padding-top: 4px; }
.big .covered .numeral { font-size: 17px; line-height: 1; }
.middle, .bonus { display: grid; gap: 3px; justify-items: center; }
.totals { color: var(--chalk); font-size: 13px; font-weight: 700; white-space: nowrap; }
.ring { width: 1.8em; border: 1.5px solid; border-radius: 50%; font-size: 15px; font-weight: 700; line-height: 1.65; }

.centre, .section { display: flex; flex-direction: column; }
.centre { gap: 8px; }
.section { flex: auto; }
.heading { padding: 2px 0 4px; color: var(--gold); font-size: 10px; letter-spacing: .18em; text-align: center; }
.row { flex: 1; display: flex; }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(88px, 1fr)); }
.section .spot { flex: 1; margin: -.5px; border: 1px solid #f7f1dcc0; }
.section .chips { left: auto; width: max(36px, 40%); padding: 4px 6px 0; }
.section .covered .print { margin-right: max(32px, 30%); }
.section .covered .note { display: none; }
.section [data-kind=odds].covered .note { display: block; visibility: visible; white-space: normal; }
.section .title { font-size: 12px; letter-spacing: .02em; }
[data-kind^=any] .title { color: var(--red); }
.row .print { flex-flow: row wrap; align-content: center; gap: 2px 6px; }
.marks { display: flex; flex-wrap: wrap; justify-content: center; width: 100%; font-size: 9px; }
.marks:empty { display: none; }
.mark { margin: 0 .5px; padding: 1px 1.5px; border-radius: 6px; }
.hit { background: var(--gold); color: #221610; font-weight: 700; }
summary { min-height: 44px; margin-top: 4px; padding: 4px 0; align-content: center; font-size: 11px; line-height: 1.4; text-align: center; }
details .section { margin-bottom: 8px; }

.chips { position: absolute; inset: 0; display: flex; align-items: center; justify-content: center; padding: 4px 6px 0; pointer-events: none; }
.stack { --size: 30px; flex: 0 1 32px; min-width: 0; height: var(--size); display: grid; grid-template: 100% / 100%; place-items: center; }
.yours { z-index: 1; }
/* A margin lifts each chip. A position or a transform would cost the browser time in every frame. */
.stack > * { grid-area: 1 / 1; margin-bottom: calc(var(--level, 0) * 5px - 4px); }
.stack i {
  width: var(--size); height: var(--size); border-radius: 50%;
  background: radial-gradient(var(--chip) 54%, #0000 56%), repeating-conic-gradient(#fff 0 16deg, var(--chip) 0 60deg);
  box-shadow: inset 0 0 0 1px #0004, 0 2px 0 color-mix(in srgb, var(--chip) 55%, #000), 0 3px 3px #0007;
}
.figure { font-weight: 700; min-width: 1.7em; padding: 0 2px; border-radius: 1em; background: var(--seat, #fffdf5); color: #17130f; font-size: calc(var(--size) * .31); line-height: 1.7; letter-spacing: -.03em; text-align: center; white-space: nowrap; }
.stack .off { margin: var(--size) 0 0; white-space: nowrap; padding: 1px 3px; border: 1px solid #fff; border-radius: 7px; background: #15161a; color: #fff; font-size: 8px; font-weight: 700; }
.puck {
  position: absolute; z-index: 3; top: -22px; left: calc(50% - 16px); display: grid; place-items: center; width: 32px; height: 32px;
  border-radius: 50%; background: #fff; color: #111; font-size: 11px; font-weight: 800; pointer-events: none;
  box-shadow: inset 0 0 0 2px #8886, 0 2px 4px #000a;
}
.end > .puck { left: -4px; background: #15161a; color: #fff; font-size: 10px; }

@media (hover: hover) {
  .spot:hover:not([data-kind=pass], [data-kind=dontPass]) { background: #ffffff1f; }
  .band:has(> .line > :first-child:hover) { background: color-mix(in srgb, var(--felt) 88%, #fff); }
}
@container (min-width: 760px) {
  .felt { padding: 30px 20px 12px; border-width: 10px; border-radius: 34px 34px 20px 20px; --arm: 3.6cqw; }
  .layout { flex-direction: row; gap: 16px; }
  .centre { flex: 0 0 max(27%, 224px); margin-top: -17px; }
  .band.pass { margin-bottom: 46px; }
  .arm { font-size: 13px; }
  .pass > .line .arm { font-size: 19px; }
  .line > :first-child .print { margin-right: 0; }
  .line > :first-child .chips { right: 11%; width: 22%; }
  .line [data-kind=odds] { right: 2%; width: 11%; }
  .pass > .line [data-kind=odds] { right: 14%; bottom: -46px; width: 13%; }
  [data-kind=pass] .title { font-size: 2.5cqw; }
  [data-kind=dontPass] .title { font-size: 16px; letter-spacing: .14em; }
  .inside { grid-template-areas: 'dont numbers' 'come come' 'big field'; }
  .inside:not(:has(> [data-kind=dontCome])) .numbers { grid-column: 1 / 3; }
  .inside > [data-kind=dontCome] { width: auto; min-width: 72px; border-top: 0; }
  .inside > [data-kind=dontCome] .title { width: min-content; font-size: 14px; }
  .inside > [data-kind=dontCome] .bar { flex-direction: column; margin-top: 4px; }
  .inside > [data-kind=dontCome] .chips { inset: 68% 0 0; }
  .inside > [data-kind=dontCome].covered .bar { margin-right: 0; }
  .box > [data-kind=buy], .behind > .spot { min-height: 36px; }
  .front > .spot .print { padding-top: 8px; }
  .centre .row:has(> :nth-child(4)) { flex: 2; display: grid; grid-template-columns: 1fr 1fr; }
  .felt::after { border-radius: 24px 24px 10px 10px; }
  summary { position: relative; width: max-content; margin: 0 0 0 4cqw; }
  .layout:has(.pass) + details summary { margin-top: -44px; }
  .numeral { font-size: 3.6cqw; line-height: 3.6cqw; }
  .word { font-size: 2.3cqw; }
  .inside > [data-kind=come] { min-height: 62px; }
  [data-kind=come] .title { font-size: 4cqw; }
  .inside > [data-kind=come] .chips { left: 62%; }
  .totals, .ring, [data-kind=field] .title { font-size: 2.1cqw; }
  [data-kind=field] .chips { inset: 36% 22% 0 58%; }
  [data-kind=field].covered .title { opacity: 1; }
}
@container (min-width: 960px) {
  .many { grid-template-columns: repeat(10, minmax(0, 1fr)); }
  .many .box:nth-child(n + 6) { border-top: 0; }
  .many .word { font-size: 18px; }
  .chips .stack { --size: 34px; }
  .tray .stack { --size: 30px; }
  .numbers:not(.many) .tray [data-kind=odds] { left: 50%; width: 50%; }
  .numbers:not(.many) .tray [data-kind=odds] :is(.face, .note) { left: 0; rotate: none; margin-left: 0; }
}
@media (forced-colors: active) { .table { forced-color-adjust: none; } }`;
