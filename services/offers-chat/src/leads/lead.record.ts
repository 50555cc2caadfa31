import type { Lead, LeadKind, LeadStatus } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Prospect } from './adf';

/** What a lead says. It is fixed when the lead is made, so that a resend says the same. */
export interface LeadContent extends Pick<
  Prospect,
  'vehicle' | 'offerCents' | 'askingCents' | 'currency' | 'customer'
> {
  vehicleTitle: string;
  comments: string[];
}

@Schema(storedIn('leads'))
export class LeadRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) kind!: LeadKind;
  @Prop({ type: String }) offerId!: string | null;
  @Prop({ type: String }) vehicleId!: string | null;
  @Prop({ type: Object }) content!: LeadContent;
  @Prop({ type: String }) status!: LeadStatus;
  @Prop({ type: String }) reason!: string | null;
  @Prop({ type: String }) to!: string | null;
  @Prop({ type: Number }) resends!: number;
  /** When someone had it sent although no buyer's news was missing. These are limited. */
  @Prop({ type: [Date] }) byHandAt!: Date[];
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) sentAt!: Date | null;
  /** Its buyer has deleted their account, so there is nothing left to send. */
  @Prop({ type: Boolean }) isErased?: true;
}

export const auditRecordOf = ({ _id, content }: LeadRecord) => ({
  id: _id,
  label: `${content.customer.name} on ${content.vehicleTitle}`,
});

export function toLead(lead: LeadRecord): Lead {
  const { _id: id, kind, offerId, vehicleId, content, status, reason, to, resends } = lead;
  return {
    id,
    kind,
    offerId,
    vehicleId,
    buyerName: content.customer.name,
    vehicleTitle: content.vehicleTitle,
    status,
    reason,
    to,
    resends,
    createdAt: lead.createdAt.toISOString(),
    sentAt: lead.sentAt?.toISOString() ?? null,
  };
}
