import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Added to a process's environment, it has the process note its settings in `file`. */
export const recordingTo = (file) => ({
  NODE_OPTIONS: `--require "${join(__dirname, 'record-settings.cjs')}"`,
  SETTINGS_RECORD: file,
});

export const declaredIn = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
