import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { fromNow } from '../core';
import { anyOf, findPage, omitUndefined, type ListQuery, type Page } from '../database/paging';
import { withoutData } from '../core/failure-text';
import type { Work, WorkSource } from './work-source';
import { Outbox } from '../outbox/outbox';
import { EVERY_CHANNEL, OutboxRow } from '../outbox/outbox.record';

const OVERDUE_MS = 60_000;
const WITHOUT_PAYLOAD = { payload: 0 } as const;

const stuck = (): QueryFilter<OutboxRow> => ({
  ...EVERY_CHANNEL,
  $or: [
    { lastError: { $ne: null } },
    // A process that dies in mid-delivery leaves no error.
    { attempts: { $gt: 1 } },
    { dueAt: { $lt: fromNow(-OVERDUE_MS) } },
  ],
});

/** The outbox as an operator sees it. */
@Injectable()
export class StuckRows implements WorkSource {
  constructor(
    @InjectModel(OutboxRow.name) private readonly rows: Model<OutboxRow>,
    private readonly outbox: Outbox,
  ) {}

  async page(list: ListQuery<{ id?: string[] }>): Promise<Page<Work>> {
    const filter = { ...stuck(), ...omitUndefined({ _id: anyOf(list.filter.id) }) };
    return (await findPage(this.rows, filter, list, WITHOUT_PAYLOAD)).map(toWork);
  }

  async find(_id: string): Promise<Work | null> {
    const row = await this.rows.findOne({ _id, ...stuck() }, WITHOUT_PAYLOAD).lean();
    return row && toWork(row);
  }

  /** A replica that has leased the row since it was read makes the transaction start again. */
  async makeDue(_id: string): Promise<void> {
    await this.rows.updateOne({ _id }, { $set: { dueAt: new Date() } });
  }

  remove(id: string): Promise<void> {
    return this.outbox.dismiss(id);
  }
}

type Row = Omit<OutboxRow, 'payload'>;

function stateOf({ dueAt, restsUntil }: Row): Work['state'] {
  if (!dueAt) return 'givenUp';
  return dueAt > new Date() && dueAt.getTime() === restsUntil?.getTime() ? 'waiting' : 'due';
}

function toWork(row: Row): Work {
  const state = stateOf(row);
  return {
    id: row._id,
    source: 'outbox',
    kind: row.channel,
    state,
    businessId: null,
    requestId: row.requestId,
    attempts: row.attempts,
    lastError: row.lastError && withoutData(row.lastError),
    createdAt: row.createdAt.toISOString(),
    // A row that was given up has lost its payload.
    canRetry: state === 'waiting',
    canDismiss: state === 'givenUp' || (state === 'waiting' && row.isDismissible === true),
  };
}
