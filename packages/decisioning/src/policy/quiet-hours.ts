import { DAY_MS, NextbestError, type Place, quote } from '@nextbest/core';
import type { QuietHoursRule } from './policy.js';
import type { Objection, RuleContext } from './rule-context.js';

const MINUTE_MS = 60_000;

/** Building a formatter takes longer than a whole recommendation, so each zone's is kept. */
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string, place: () => Place): Intl.DateTimeFormat {
  try {
    const formatter =
      formatters.get(timeZone) ??
      new Intl.DateTimeFormat('en-US', {
        timeZone,
        weekday: 'short',
        hour: 'numeric',
        minute: 'numeric',
        hourCycle: 'h23',
      });
    formatters.set(timeZone, formatter);
    return formatter;
  } catch (cause) {
    const problem = `${quote(timeZone)} is not a time zone, such as "America/Chicago".`;
    throw new NextbestError('bad-time-zone', problem, place(), { cause });
  }
}

/** Whether these times are all bare dates, which say nothing of the hour. */
export function areBareDates(times: Float64Array): boolean {
  return times.every((time) => !(time % DAY_MS));
}

function minuteOfDay(clock: string): number {
  const [hour, minute] = clock.split(':').map(Number);
  return hour * 60 + minute;
}

export function compileQuietHours(rule: QuietHoursRule, { log, timeOf }: RuleContext): Objection {
  const { zone, zoneColumn, weekdays = [] } = rule;
  const [from, to] = [rule.from, rule.to].map(minuteOfDay);
  const zones = zoneColumn ? log.table.categories(zoneColumn) : undefined;
  const fallback = zone ? formatterFor(zone, () => ({ value: zone })) : undefined;
  const noZone = `${zoneColumn} is empty, so the client's time is not known`;

  const judge = (formatter: Intl.DateTimeFormat, time: number): string | undefined => {
    const parts = formatter.formatToParts(time);
    const local = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
    if (weekdays.some((day) => day === local.weekday))
      return `it is ${local.weekday} for the client`;
    const minute = minuteOfDay(`${local.hour}:${local.minute}`);
    const isQuiet = from <= to ? minute >= from && minute < to : minute >= from || minute < to;
    return isQuiet ? `it is between ${rule.from} and ${rule.to} for the client` : undefined;
  };

  const zoneCount = (zones?.levels.length ?? 0) + 1;
  const verdicts = new Map<number, string | undefined>();
  return (row) => {
    let dated = row;
    while (zones && zones.codes[dated] < 0 && log.previous[dated] >= 0) dated = log.previous[dated];
    const code = zones?.codes[dated] ?? -1;
    const formatter =
      zones && code >= 0
        ? formatterFor(zones.levels[code], () => log.table.place(dated, zoneColumn as string))
        : fallback;
    if (!formatter) return noZone;
    const time = timeOf(row);
    const key = Math.floor(time / MINUTE_MS) * zoneCount + code;
    if (!verdicts.has(key)) verdicts.set(key, judge(formatter, time));
    return verdicts.get(key);
  };
}
