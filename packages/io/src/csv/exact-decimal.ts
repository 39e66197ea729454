/** The powers of ten that a double holds exactly. */
const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const SPLITTER = 2 ** 27 + 1;
const LONGEST_TAIL = 7;

/** What rounding takes from `a * b` (Dekker 1971). */
function productError(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/**
 * The double nearest to the digits of `head` (at most 15) and then of `tail`, divided by ten to the
 * `scale`. NaN in the rare cases where this arithmetic cannot be sure of the last bit.
 */
export function exactDecimal(
  head: number,
  tail: number,
  tailDigits: number,
  scale: number,
): number {
  if (scale < 0 || scale >= POWERS.length || tailDigits > LONGEST_TAIL) return Number.NaN;
  // Both numbers are exact, so the one division rounds correctly (Clinger 1990).
  if (tailDigits === 0) return head / POWERS[scale];
  return longDecimal(head, POWERS[tailDigits], tail, POWERS[scale]);
}

/** `(head * shift + tail) / divisor`, as a rough quotient and a correction from its exact remainder. */
function longDecimal(head: number, shift: number, tail: number, divisor: number): number {
  const high = head * shift;
  const rough = high / divisor;
  const remainder = high - rough * divisor - productError(rough, divisor);
  const correction = (remainder + (productError(head, shift) + tail)) / divisor;
  const value = rough + correction * (1 + 1e-12);
  return value === rough + correction * (1 - 1e-12) ? value : Number.NaN;
}
