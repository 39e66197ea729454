import type { Stats } from 'node:fs';

/**
 * Whether a path is a pipe or device, which can be read only once and must never be replaced.
 * The standard streams count as such even when the shell has redirected them to a file.
 */
export function isStream(path: string, stats: Stats): boolean {
  return !stats.isFile() || /^\/dev\/(std(in|out|err)|fd\/\d+)$/.test(path);
}
