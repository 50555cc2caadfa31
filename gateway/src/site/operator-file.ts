import { StartupError } from '@forecourt/platform/core';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { resolve } from 'node:path';

/** Its message completes "…, which". */
export class UnfitFile extends Error {}

interface OpenFile {
  path: string;
  size: number;
  handle: FileHandle;
}

/** Reads the file that a setting names. Any fault stops the start, with the setting and the cause. */
export async function readOperatorFile<Content>(
  setting: string,
  givenPath: string,
  read: (file: OpenFile) => Promise<Content>,
): Promise<Content> {
  const path = resolve(givenPath);
  let handle: FileHandle | undefined;
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new UnfitFile('is a folder. Name a file.');
    if (stats.size === 0) throw new UnfitFile('is empty.');
    handle = await open(path);
    return await read({ path, size: stats.size, handle });
  } catch (error) {
    throw new StartupError(`${setting} names ${path}, which ${causeOf(error)}`);
  } finally {
    await handle?.close();
  }
}

function causeOf(error: unknown): string {
  if (error instanceof UnfitFile) return error.message;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'does not exist.';
  if (code === 'EACCES') return 'the gateway has no permission to read.';
  return `cannot be read: ${message}`;
}
