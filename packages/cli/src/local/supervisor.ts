import { StartupError } from '@forecourt/platform/core';
import { join } from 'node:path';
import type { DataFolder } from './data-folder';
import { SupervisedProcess, type Launch } from './supervised-process';

/** Stopped in this order, so that nothing loses what it depends on while it finishes. */
const TIERS = ['gateway', 'service', 'store'] as const;

type Tier = (typeof TIERS)[number];

export class Supervisor {
  private readonly children: { tier: Tier; child: SupervisedProcess }[] = [];
  private stopping = false;

  constructor(private readonly folder: DataFolder) {}

  add(tier: Tier, name: string, launch: Launch): SupervisedProcess {
    if (this.stopping) throw new StartupError('Stopped before it was ready.');
    const logPath = join(this.folder.subfolder('logs'), `${name}.log`);
    const child = new SupervisedProcess(name, launch, logPath, () => this.reportPids());
    this.children.push({ tier, child });
    return child;
  }

  /** For `npm run dev`. A child that fails to start stays down until its next restart. */
  async restart(name: string): Promise<void> {
    const child = this.children.find((member) => member.child.name === name)?.child;
    await child?.stop();
    if (!child || this.stopping) return;
    await child.start().catch(async (error: unknown) => {
      await child.stop();
      throw error;
    });
  }

  async stopAll(): Promise<void> {
    this.stopping = true;
    for (const current of TIERS) {
      const members = this.children.filter(({ tier }) => tier === current);
      await Promise.all(members.map(({ child }) => child.stop()));
    }
  }

  private reportPids(): void {
    const pids = this.children.map(({ child }) => [child.name, child.pid] as const);
    this.folder.report({ pids: Object.fromEntries(pids) });
  }
}
