import { stripVTControlCharacters } from 'node:util';
import { NextbestError, type TaskOptions } from '@nextbest/core';
import type { Command } from 'commander';
import { createProgressBar } from './progress-bar.js';

/** What a command needs from its surroundings. */
export interface Terminal {
  readonly json: boolean;
  /** Ctrl-C and the progress bar, to spread into a library's options. */
  readonly task: Required<TaskOptions>;
  /** Prints each record as a JSON line under `--json`, and otherwise as `describe` words it. */
  print<T>(records: Iterable<T> | AsyncIterable<T>, describe: (record: T) => string): Promise<void>;
  /** Says something beside the result: on stdout for people, on stderr under `--json`. */
  note(text: string): Promise<void>;
}

const CHUNK_CHARACTERS = 1 << 16;

/** Users' text must not steer the terminal. */
const plain = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, ' ');

/** A closed pipe is no fault, and is left to `main`. */
function writeFault(error: NodeJS.ErrnoException): Error {
  if (error.code === 'EPIPE') return error;
  const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(error.code ?? '');
  const problem = isFull ? 'there is no room left on the disk' : error.message;
  return new NextbestError(
    isFull ? 'disk-full' : 'file-system',
    `the output cannot be written: ${problem}.`,
    {},
    { cause: error },
  );
}

/** Runs a command's work with a {@link Terminal}, and tidies up after it. */
export async function withTerminal(
  command: Command,
  work: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const json = command.optsWithGlobals().json === true;
  const bar = createProgressBar(process.stderr);
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = (): void => interruption.abort();
  // A failed write reaches its callback; without a listener it would also crash the process.
  process.stdout.on('error', () => {});
  const write = (stream: NodeJS.WriteStream, text: string): Promise<void> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      bar.clear();
      stream.write(text, (error) => (error ? reject(writeFault(error)) : resolve()));
    });

  const print: Terminal['print'] = async (records, describe) => {
    let chunk = '';
    for await (const record of records) {
      chunk += `${json ? JSON.stringify(record) : plain(describe(record))}\n`;
      if (chunk.length < CHUNK_CHARACTERS) continue;
      await write(process.stdout, chunk);
      chunk = '';
    }
    await write(process.stdout, chunk);
  };
  const note: Terminal['note'] = (text) =>
    write(json ? process.stderr : process.stdout, `${plain(text)}\n`);

  // Once only: a second Ctrl-C ends the process at once.
  process.once('SIGINT', interrupt);
  try {
    await work({ json, task: { signal, onProgress: bar.update }, print, note });
  } finally {
    process.off('SIGINT', interrupt);
    bar.clear();
  }
}
