import type { AuditAction } from '@forecourt/contracts';
import type { AuditInput } from '@forecourt/platform';
import { Prop } from '@nestjs/mongoose';

/** What delegate keys and API keys share. A revoked key is kept, because the audit log points at it. */
export class IssuedKeyRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) hash!: string;
  @Prop({ type: String, required: true }) label!: string;
  /** An owner, or for a support key an operator. */
  @Prop({ type: String, required: true }) issuerId!: string;
  @Prop({ type: String, required: true }) issuerName!: string;
  @Prop({ type: Date }) revokedAt!: Date | null;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}

export function keyEvent(action: AuditAction, key: IssuedKeyRecord, detail?: string): AuditInput {
  return { action, record: { id: key._id, label: key.label }, businessId: key.businessId, detail };
}
