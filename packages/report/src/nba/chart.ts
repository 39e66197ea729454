import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { type Content, html, type Markup } from '../page.js';

const WIDTH = 540;
const HEIGHT = 320;
const MARGIN = { top: 28, right: 20, bottom: 44, left: 60 };

type Scale = ScaleLinear<number, number>;

/** A scale whose domain has round ends, holds all `values`, and has some width even if they are alike. */
export function scaleOver(values: readonly number[], range: readonly [number, number]): Scale {
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  const room = low === high ? Math.abs(low) / 10 || 1 : 0;
  return scaleLinear([low - room, high + room], range).nice(5);
}

export interface Axis {
  readonly title: string;
  readonly values: readonly number[];
  readonly isWhole?: boolean;
}

/** A value's place in a chart, to a tenth of a pixel. */
export type Place = (value: number) => number;

/** A chart with two axes. `description` is what a screen reader says in its place. */
export function chart(
  description: string,
  across: Axis,
  up: Axis,
  draw: (x: Place, y: Place) => Content,
): Markup {
  const [left, right, top, bottom] = [
    MARGIN.left,
    WIDTH - MARGIN.right,
    MARGIN.top,
    HEIGHT - MARGIN.bottom,
  ];
  const scales = [scaleOver(across.values, [left, right]), scaleOver(up.values, [bottom, top])];
  const [x, y] = scales.map(
    (scale): Place =>
      (value) =>
        Number(scale(value).toFixed(1)),
  );
  const [xTicks, yTicks] = [across, up].map(({ isWhole }, at) => {
    const format = scales[at].tickFormat(5, isWhole ? ',d' : ',f');
    const ticks = scales[at].ticks(5).filter((tick) => !isWhole || Number.isInteger(tick));
    return ticks.map((tick) => [tick, format(tick)] as const);
  });
  return html`<svg class="plot" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${description}">
${yTicks.map(([tick, label]) => html`<path class="grid" d="M${left} ${y(tick)}H${right}"/><text x="${left - 8}" y="${y(tick) + 4}" text-anchor="end">${label}</text>`)}
${xTicks.map(([tick, label]) => html`<text x="${x(tick)}" y="${bottom + 18}" text-anchor="middle">${label}</text>`)}
<text x="0" y="12">${up.title}</text>
<text x="${(left + right) / 2}" y="${HEIGHT - 4}" text-anchor="middle">${across.title}</text>
${draw(x, y)}
</svg>`;
}

export function line(points: readonly (readonly [number, number])[], colour: string): Markup {
  return html`<polyline class="line" stroke="${colour}" points="${points.join(' ')}"/>`;
}
