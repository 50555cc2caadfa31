import { StartupError } from '@forecourt/platform/core';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { generateSecrets, type Secrets } from '../secrets';
import { LOOPBACK, choosePort, isPortFree } from './ports';

/** What `run.json` says while local mode runs. Tests and curious people read it. */
export interface RunState {
  pid: number;
  /** Held for as long as this run lives, which tells it from a stranger with a reused pid. */
  heldPort: number;
  pids?: Record<string, number | undefined>;
  addresses?: Record<string, string>;
  dataPrefix?: string;
  /** The settings that lead to the payment sandbox. */
  stripe?: Record<string, string>;
}

function readJson(path: string): unknown {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/** Local mode's databases, uploads, logs and secrets. One run at a time may use it. */
export class DataFolder {
  private constructor(
    private readonly root: string,
    private state: RunState,
  ) {}

  static async claim(root: string): Promise<DataFolder> {
    const heldPort = await choosePort();
    createServer((socket) => socket.destroy())
      .listen(heldPort, LOOPBACK)
      .unref();
    const folder = new DataFolder(root, { pid: process.pid, heldPort });
    try {
      mkdirSync(root, { recursive: true, mode: 0o700 });
    } catch {
      throw new StartupError(`${root} cannot be made. Set FORECOURT_DATA_DIR to another folder.`);
    }
    const other = folder.read('run.json') as RunState | undefined;
    if (other && !(await isPortFree(other.heldPort))) {
      throw new StartupError(
        `Forecourt is already running on ${root} (process ${other.pid}). Stop it, or set ` +
          'FORECOURT_DATA_DIR to another folder.',
      );
    }
    folder.report({});
    return folder;
  }

  /** How to reach the run that has claimed a folder, if one has. */
  static inspect(root: string) {
    const state = readJson(join(root, 'run.json')) as RunState | undefined;
    const secrets = readJson(join(root, 'secrets.json')) as Secrets | undefined;
    return state?.addresses && secrets ? { ...state, addresses: state.addresses, secrets } : null;
  }

  /** Makes the subfolder if it is missing. */
  subfolder(name: string): string {
    mkdirSync(this.pathOf(name), { recursive: true });
    return this.pathOf(name);
  }

  pathOf(name: string): string {
    return join(this.root, name);
  }

  secrets(): Secrets {
    const stored = this.read('secrets.json') as Secrets | undefined;
    return stored ?? this.write('secrets.json', generateSecrets());
  }

  report(changes: Partial<RunState>): void {
    this.state = this.write('run.json', { ...this.state, ...changes });
  }

  release(): void {
    rmSync(this.pathOf('run.json'), { force: true });
  }

  read(name: string): unknown {
    return readJson(this.pathOf(name));
  }

  write<Content>(name: string, content: Content): Content {
    const draft = this.pathOf(`${name}.part`);
    writeFileSync(draft, JSON.stringify(content, null, 2), { mode: 0o600 });
    renameSync(draft, this.pathOf(name));
    return content;
  }
}
