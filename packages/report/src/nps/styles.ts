export const STYLES = `
[hidden] { display: none !important; }
header, #filters { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: end; justify-content: space-between; }
#filters label { display: grid; color: var(--muted); font-size: 13px; }
select, button { font: inherit; font-size: 15px; color: var(--ink); }
select { max-width: 260px; padding: 6px 8px; background: var(--paper); border: 1px solid #aab3c0; border-radius: 6px; }
button { cursor: pointer; }
button.link { padding: 0; color: var(--accent); text-align: left; background: none; border: 0; }
button.link:hover { text-decoration: underline; }
#export { padding: 3px 10px; font-size: 13px; font-weight: 400; background: var(--paper); border: 1px solid #aab3c0; border-radius: 6px; }
#overview { display: flex; flex-wrap: wrap; gap: 12px 36px; }
#overview > .grow { flex: 1 1 280px; }
.figure { font-size: 28px; font-weight: 650; line-height: 1.2; white-space: nowrap; }
.figure small { color: var(--muted); font-size: 15px; font-weight: 400; }
.mix { display: flex; gap: 2px; height: 14px; margin: 6px 0 2px; }
.mix-key { display: flex; justify-content: space-between; gap: 8px; }
.Detractor { background: var(--bad); } .Passive { background: #c3cad4; } .Promoter { background: var(--good); }
.trend { display: flex; flex-wrap: wrap; gap: 2px 18px; flex-basis: 100%; }
.trend b { color: var(--ink); }
#headline { font-size: 17px; }
.explorer { display: grid; grid-template-columns: 290px minmax(0, 1fr); gap: 32px; }
.pair { display: grid; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); gap: 32px; margin-bottom: 16px; }
#sliders label { display: block; margin-top: 10px; }
#sliders input { width: 100%; margin: 2px 0 0; accent-color: var(--accent); }
.spread, .with-button { display: flex; justify-content: space-between; align-items: baseline; gap: 8px; }
output, .whole { white-space: nowrap; }
svg text { font-size: 12px; fill: var(--muted); }
svg .grid { stroke: var(--line); }
.bubble { cursor: pointer; outline: none; }
.bubble circle { stroke: var(--paper); stroke-width: 1.5; fill-opacity: 0.9; }
.bubble .rank { font-size: 13px; font-weight: 650; text-anchor: middle; }
.bubble .name { fill: var(--ink); text-anchor: middle; paint-order: stroke; stroke: var(--paper); stroke-width: 3; }
.bubble[aria-pressed='true'] circle { stroke: var(--ink); stroke-width: 2.5; }
.bubble:focus-visible circle { stroke: #e08a00; stroke-width: 5; }
.scroll { overflow-x: auto; }
tr.chosen { background: #e9f1fc; }
#detail ul { margin: 0; padding-left: 18px; }
#detail li { margin-bottom: 4px; }
h4 .muted { margin-left: 6px; font-weight: 400; }
h4 { margin: 14px 0 4px; font-size: 14px; }
blockquote { margin: 5px 0; padding: 1px 10px; border-left: 3px solid var(--line); }
.peers { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 2fr); gap: 32px; }
.tree path { fill: none; stroke: #8793a3; }
.tree .own { fill: var(--accent); font-weight: 700; } .tree .merged { fill: var(--good); font-weight: 700; }
summary { cursor: pointer; font-weight: 600; }
@media (max-width: 860px) { body { padding: 12px; } .explorer, .pair, .peers { grid-template-columns: minmax(0, 1fr); gap: 8px; } }
`;
