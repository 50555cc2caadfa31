import {
  DELIVERY_STATUSES,
  TEST_EVENT,
  WEBHOOK_EVENT_TYPES,
  type Author,
  type DeliveryAttempt,
  type DeliveryStatus,
  type WebhookDelivery,
  type WebhookEventType,
} from '@forecourt/contracts';
import { DealershipCollection, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

@Schema(storedIn('webhooks'))
export class WebhookRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  /** Sealed, since its path or password is often the receiver's own secret. */
  @Prop({ type: String, required: true }) sealedUrl!: string;
  @Prop({ type: String, required: true }) host!: string;
  @Prop({ type: String, required: true }) sealedSecret!: string;
  /** Signs as well for a while, so that the receiver can change over without losing anything. */
  @Prop({ type: Object }) earlierSecret!: { sealed: string; until: Date } | null;
  @Prop({ type: [String], required: true, enum: WEBHOOK_EVENT_TYPES }) events!: WebhookEventType[];
  @Prop({ type: Boolean, required: true }) enabled!: boolean;
  /** Who last gave it an address or turned it on. Where there is none, the audit log knows. */
  @Prop({ type: Object }) author?: Author;
  /** The revocation that last turned it off. */
  @Prop({ type: String }) revocationId?: string;
  @Prop({ type: String }) lastError!: string | null;
  @Prop({ type: Date }) lastDeliveredAt!: Date | null;
  /** Recognizes a resend of the form that made it. */
  @Prop({ type: String }) clientId?: string;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}

/** One event for one webhook: its place in the queue, and afterwards its entry in the log. */
@Schema(storedIn('webhookDeliveries'))
export class DeliveryRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) webhookId!: string;
  @Prop({ type: String, required: true }) eventId!: string;
  @Prop({ type: String, required: true, enum: [...WEBHOOK_EVENT_TYPES, TEST_EVENT] })
  type!: WebhookDelivery['type'];
  @Prop({ type: String, required: true }) body!: string;
  @Prop({ type: String, required: true, enum: DELIVERY_STATUSES }) status!: DeliveryStatus;
  /** When it may next be tried. Pushing this forward is the lease. */
  @Prop({ type: Date }) dueAt!: Date | null;
  @Prop({ type: String }) leaseId?: string | null;
  @Prop({ type: Number, required: true }) triesLeft!: number;
  /** Someone asked for the next attempt, so it is made even if the webhook is off. */
  @Prop({ type: Boolean, required: true }) isByHand!: boolean;
  @Prop({ type: [Object], required: true }) attempts!: DeliveryAttempt[];
  @Prop({ type: Date, required: true }) createdAt!: Date;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

/**
 * Whoever presses a button is watching, so their delivery goes ahead of any backlog. It also takes
 * over from an attempt that is under way.
 */
export const MANUAL_SEND = {
  status: 'waiting',
  dueAt: new Date(0),
  leaseId: null,
  isByHand: true,
} as const;

@Injectable()
export class Webhooks extends DealershipCollection<WebhookRecord> {
  constructor(@InjectModel(WebhookRecord.name) model: Model<WebhookRecord>) {
    super(model);
  }
}

@Injectable()
export class Deliveries extends DealershipCollection<DeliveryRecord> {
  constructor(@InjectModel(DeliveryRecord.name) model: Model<DeliveryRecord>) {
    super(model);
  }
}
