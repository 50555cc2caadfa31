import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import mongoose, { type Connection } from 'mongoose';
import { AsyncLocalStorage } from 'node:async_hooks';
import { log, timeLeftMs, unavailable, waitAtMost } from '../core';

// Every query inside Transactions.run joins the transaction, so none can be left out by mistake.
mongoose.set('transactionAsyncLocalStorage', true);

/** Long enough that a caller normally sees the effects of its own request in other services. */
const FOLLOW_UP_WAIT_MS = 1000;

type FollowUp = () => unknown;

@Injectable()
export class Transactions {
  private readonly followUps = new AsyncLocalStorage<FollowUp[]>();
  private readonly queueTails = new Map<string, Promise<unknown>>();

  constructor(@InjectConnection() private readonly connection: Connection) {}

  /** `work` is repeated after a write conflict, so it must touch nothing but the database. */
  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.finish(await this.commit(work));
  }

  /**
   * For transactions that all write one document. MongoDB alone keeps them correct, but by
   * aborting all except one; running them one at a time within this process avoids that waste.
   */
  async runSerialized<Result>(documentId: string, work: () => Promise<Result>): Promise<Result> {
    const commit = () => this.commit(work);
    const queued = (this.queueTails.get(documentId) ?? Promise.resolve()).then(commit, commit);
    this.queueTails.set(documentId, queued);
    const committed = await queued.finally(() => {
      if (this.queueTails.get(documentId) === queued) this.queueTails.delete(documentId);
    });
    return this.finish(committed);
  }

  /** Runs once the surrounding transaction has committed, and never if it rolls back. */
  afterCommit(followUp: FollowUp): void {
    const followUps = this.followUps.getStore();
    if (!followUps) throw new Error('This must be called inside Transactions.run');
    followUps.push(followUp);
  }

  private commit<Result>(work: () => Promise<Result>) {
    return this.connection.transaction(async () => {
      const followUps: FollowUp[] = [];
      refuseWhenLate();
      const result = await this.followUps.run(followUps, work);
      refuseWhenLate();
      return { result, followUps };
    });
  }

  private async finish<Result>({ result, followUps }: { result: Result; followUps: FollowUp[] }) {
    await waitBriefly(inOrder(followUps));
    return result;
  }
}

/** One at a time, so that a socket event follows the change it announces. */
async function inOrder(followUps: FollowUp[]): Promise<void> {
  for (const followUp of followUps) await waitBriefly(attempt(followUp));
}

function waitBriefly(work: Promise<void>): Promise<void> {
  return waitAtMost(Math.min(FOLLOW_UP_WAIT_MS, timeLeftMs() / 2), work, () => undefined);
}

/** The caller has been told 503 by now, and does not expect the change to happen. */
function refuseWhenLate(): void {
  if (timeLeftMs() === 0) throw unavailable();
}

async function attempt(followUp: FollowUp): Promise<void> {
  try {
    await followUp();
  } catch (err) {
    log.warn({ err }, 'A follow-up to a committed transaction failed');
  }
}
