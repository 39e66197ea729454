/** `array` if it has room for `size` values, else a copy with at least twice the room. */
export function grow<T extends Int32Array | Float64Array>(array: T, size: number): T {
  if (size <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(
    Math.max(size, 2 * array.length),
  );
  larger.set(array);
  return larger;
}
