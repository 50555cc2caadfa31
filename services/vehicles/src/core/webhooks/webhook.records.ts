import type {
  Author,
  DeliveryAttempt,
  DeliveryStatus,
  WebhookDelivery,
  WebhookEventType,
} from '@forecourt/contracts';
import { DealershipCollection, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

@Schema(storedIn('webhooks'))
export class WebhookRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  /** Sealed, since its path or password is often the receiver's own secret. */
  @Prop({ type: String }) sealedUrl!: string;
  @Prop({ type: String }) host!: string;
  @Prop({ type: String }) sealedSecret!: string;
  /** Signs as well for a while, so that the receiver can change over without losing anything. */
  @Prop({ type: Object }) earlierSecret!: { sealed: string; until: Date } | null;
  @Prop({ type: [String] }) events!: WebhookEventType[];
  @Prop({ type: Boolean }) enabled!: boolean;
  /** Who last gave it an address or turned it on. Where there is none, the audit log knows. */
  @Prop({ type: Object }) author?: Author;
  /** The revocation that last turned it off. */
  @Prop({ type: String }) revocationId?: string;
  @Prop({ type: String }) lastError!: string | null;
  @Prop({ type: Date }) lastDeliveredAt!: Date | null;
  /** Recognizes a resend of the form that made it. */
  @Prop({ type: String }) clientId?: string;
  @Prop({ type: Date }) createdAt!: Date;
}

/** One event for one webhook: its place in the queue, and afterwards its entry in the log. */
@Schema(storedIn('webhookDeliveries'))
export class DeliveryRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) webhookId!: string;
  @Prop({ type: String }) eventId!: string;
  @Prop({ type: String }) type!: WebhookDelivery['type'];
  @Prop({ type: String }) body!: string;
  @Prop({ type: String }) status!: DeliveryStatus;
  /** When it may next be tried. Pushing this forward is the lease. */
  @Prop({ type: Date }) dueAt!: Date | null;
  @Prop({ type: Number }) triesLeft!: number;
  /** Someone asked for the next attempt, so it is made even if the webhook is off. */
  @Prop({ type: Boolean }) isByHand!: boolean;
  @Prop({ type: [Object] }) attempts!: DeliveryAttempt[];
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) expiresAt!: Date;
}

/** Whoever presses a button is watching, so their delivery goes ahead of any backlog. */
export const BY_HAND = { status: 'waiting', dueAt: new Date(0), isByHand: true } as const;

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
