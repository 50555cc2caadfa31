import { Prop, Schema } from '@nestjs/mongoose';
import { currentRequestId } from '../core';
import { newId } from '../database/ids';
import { storedIn } from '../database/records';

@Schema(storedIn('outbox'))
export class OutboxRow {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) channel!: string;
  /** Sealed JSON, since it may hold a sign-in code. */
  @Prop({ type: String }) payload!: string | null;
  @Prop({ type: String }) requestId!: string | null;
  @Prop({ type: Number, required: true }) attempts!: number;
  /** When it may next be tried. Pushing this forward is the lease; null means given up. */
  @Prop({ type: Date }) dueAt!: Date | null;
  @Prop({ type: String }) leaseId?: string;
  /** The end of its wait after a failure. While `dueAt` equals this, nobody is delivering it. */
  @Prop({ type: Date }) restsUntil?: Date;
  /** Its last try was `NotAccepted`, which may never change. */
  @Prop({ type: Boolean }) isDismissible?: boolean;
  @Prop({ type: String }) lastError!: string | null;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}

/** Lets a query over all channels use the outbox's one index, which begins with the channel. */
export const EVERY_CHANNEL = { channel: { $gte: '' } };

export function newOutboxRow(
  row: Pick<OutboxRow, 'channel' | 'payload' | 'attempts' | 'dueAt' | 'leaseId'>,
): OutboxRow {
  return {
    _id: newId(),
    ...row,
    requestId: currentRequestId() ?? null,
    lastError: null,
    createdAt: new Date(),
  };
}
