export const STYLES = `
body { print-color-adjust: exact; }
h2.part { margin: 32px 0 0; font-size: 20px; }
.card h3 { margin: 0; font-size: 17px; }
.card > p.muted:first-of-type { margin: 2px 0 10px; }
.columns { display: grid; gap: 0 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 480px), 1fr)); }
.columns.thirds { grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr)); }
.good { --tone: var(--good); } .caution { --tone: var(--caution); }
.bad { --tone: var(--bad); } .unknown { --tone: var(--muted); }
.verdict { border-top: 4px solid var(--tone); }
.verdict h2 { margin: 0; font-size: 14px; color: var(--muted); }
.verdict strong { display: block; margin: 4px 0; font-size: 24px; line-height: 1.2; color: var(--tone); }
.tag { padding: 1px 8px; border: 1px solid; border-radius: 10px; font-weight: 600; color: var(--tone); }
ul { margin: 4px 0; padding-left: 20px; }
li { margin: 3px 0; }
summary { margin-top: 8px; color: var(--accent); cursor: pointer; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 6px 16px; margin: 0; }
dt { color: var(--muted); } dd { margin: 0; }
figure { margin: 0; } figcaption { margin: 4px 0; font-weight: 600; }
.scroll { overflow: auto hidden; }
tbody tr:last-child td { border-bottom: 0; }
th { vertical-align: bottom; } th.number { white-space: normal; }
.label { min-width: 7em; max-width: 22em; overflow-wrap: break-word; }
.chart { width: 55%; min-width: 9em; }
#lift .chart { width: 24%; } [id$='funnel'] .chart { width: 42%; }
.estimates { margin-bottom: 10px; }
.estimates .label { width: 38%; } .estimates .number { width: 16%; } .estimates .chart { width: 30%; padding-left: 32px; }
.bar { display: flex; align-items: center; gap: 6px; margin-right: 4.6em; font-size: 13px; line-height: 16px; white-space: nowrap; }
.bar i { flex: none; height: 12px; border-radius: 2px; }
.stack { display: flex; height: 24px; }
.stack i { display: grid; place-items: center; overflow: hidden; box-shadow: inset -1px 0 var(--paper); font-size: 12px; font-style: normal; }
.stack span { padding: 0 4px; border-radius: 3px; background: #fffd; white-space: nowrap; }
.ends { display: flex; justify-content: space-between; font-weight: 400; }
.interval { position: relative; height: 20px; }
.interval > * { position: absolute; background: currentColor; }
.interval i { top: 8px; height: 4px; border-radius: 2px; opacity: .55; }
.interval b { top: 4px; width: 12px; height: 12px; margin-left: -6px; border-radius: 6px; }
.interval s { top: -8px; bottom: -8px; width: 1px; background: var(--ink); }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; margin: 0; padding: 0; list-style: none; font-size: 13px; font-weight: 400; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; }
.ramp { display: flex; align-items: center; gap: 8px; margin-top: 3px; font-size: 13px; white-space: nowrap; }
.ramp i { flex: 1; height: 10px; border-radius: 2px; }
.plot { display: block; max-height: 360px; overflow: visible; }
.plot text { font-size: 12px; fill: var(--muted); }
.grid { stroke: var(--line); } .guide { stroke: var(--muted); stroke-dasharray: 5 4; }
.line { fill: none; stroke-width: 2; stroke-linejoin: round; }
.dot { fill: var(--accent); stroke: var(--paper); }
.map { border: 1px solid var(--line); border-radius: 4px; fill-opacity: .75; }
@media (max-width: 600px) { body { padding: 12px; } .card { padding: 12px; } }
@media print { h2.part { break-after: avoid; } }
`;
