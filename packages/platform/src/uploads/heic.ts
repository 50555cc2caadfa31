import { fork } from 'node:child_process';
import { join } from 'node:path';
import { log, unavailable } from '../core';
import type { HeicAnswer, HeicRequest } from './heic-process';

// By way of `dist`, because unit tests run this file from `src`.
const SCRIPT = join(__dirname, '../../dist/uploads/heic-process.js');
const TIMEOUT_MS = 2 * 60_000;

/**
 * Decodes in a child process, as the decoder blocks for seconds and never returns its memory. A
 * worker thread would not do: the allocator keeps its memory after it has stopped.
 */
export async function convertHeic(request: HeicRequest): Promise<HeicAnswer> {
  const child = fork(SCRIPT, {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: TIMEOUT_MS,
  });
  try {
    return await new Promise<HeicAnswer>((resolve, reject) => {
      child
        .on('message', resolve)
        .on('error', reject)
        .on('exit', (code, signal) => reject(new Error(`It ended with ${String(signal ?? code)}`)))
        .send(request);
    });
  } catch (error) {
    log.warn({ err: error }, 'The HEIC decoder gave no answer');
    throw unavailable('A HEIC photo could not be converted. Try again, or send it as JPEG.');
  } finally {
    child.kill('SIGKILL');
  }
}
