export interface Progress {
  /** What is being done, in a word or two, such as `reading` or `training`. */
  readonly stage: string;
  readonly done: number;
  /** Absent when the amount of work is not known ahead. Work may end before it is reached. */
  readonly total?: number;
  /** A few words for a person who is watching, such as the current error. */
  readonly detail?: string;
}

/** Taken by all long work. On abort it rejects with the signal's reason. */
export interface TaskOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Called often by long work: throws if cancelled, and now and then reports and yields. */
export type Checkpoint = (progress?: Progress) => Promise<void>;

const SLICE_MS = 20;
const nextTurn = globalThis.setImmediate ?? globalThis.setTimeout;

/** Keeps the host's event loop turning. Work shorter than a slice never yields. */
export function createCheckpoint({ signal, onProgress }: TaskOptions): Checkpoint {
  let sliceStart = performance.now();
  let stage: string | undefined;
  return async (progress) => {
    const due = performance.now() - sliceStart >= SLICE_MS;
    if (progress && (due || progress.stage !== stage || progress.done === progress.total)) {
      stage = progress.stage;
      onProgress?.(progress);
    }
    if (due) {
      await new Promise((resolve) => nextTurn(resolve));
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}
