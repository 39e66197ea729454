import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { quoteList, type TaskOptions } from '@nextbest/core';
import envPaths from 'env-paths';

const HUB = 'https://huggingface.co';
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

export interface ModelFolderOptions extends TaskOptions {
  /** Where downloads are kept. Default: `NEXTBEST_CACHE`, else the user's cache folder. */
  readonly cacheDir?: string;
}

export const cacheFolder = ({ cacheDir }: ModelFolderOptions): string =>
  cacheDir ?? (process.env.NEXTBEST_CACHE || envPaths('nextbest', { suffix: '' }).cache);

/** Finds the first of a file's possible names that the model has, and returns its local path. */
export type FindFile = (...names: readonly string[]) => Promise<string>;

/** The files of a model: in a local folder, or on the hub, from which each is fetched once. */
export function openModelFolder(model: string, options: ModelFolderOptions): FindFile {
  const local = existsSync(model);
  if (!local && !HUB_NAME.test(model)) {
    throw new Error('it is neither a folder nor a hub name of the form owner/model');
  }
  const folder = local ? model : join(cacheFolder(options), 'models', model);
  return async (...names) => {
    const present = names.find((name) => existsSync(join(folder, name)));
    if (present) return join(folder, present);
    for (const name of local ? [] : names) {
      if (await download(model, name, join(folder, name), options)) return join(folder, name);
    }
    throw new Error(`the ${local ? 'folder' : 'hub'} has no ${quoteList(names)} for it`);
  };
}

/** Returns false where the hub has no such file. A download that breaks off leaves nothing. */
async function download(
  model: string,
  name: string,
  path: string,
  { signal, onProgress }: TaskOptions,
): Promise<boolean> {
  const { HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE = '' } = process.env;
  if (/^(1|true|yes|on)$/i.test(HF_HUB_OFFLINE)) {
    throw new Error('it has not been downloaded, and HF_HUB_OFFLINE is set');
  }
  const hub = (HF_ENDPOINT || HUB).replace(/\/$/, '');
  const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined;
  const response = await fetch(`${hub}/${model}/resolve/main/${name}`, { headers, signal }).catch(
    (cause) => {
      throw new Error(`${hub} cannot be reached`, { cause });
    },
  );
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    if (response.status === 404) return false;
    throw new Error(`${hub} answered with status ${response.status}`);
  }

  const total = Number(response.headers.get('content-length')) || undefined;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let done = 0;
    for await (const chunk of chunks) {
      done += chunk.length;
      onProgress?.({ stage: 'downloading', done, total, detail: name });
      yield chunk;
    }
  }
  const partial = `${path}.${randomUUID()}.part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(counted(response.body), createWriteStream(partial));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return true;
}
