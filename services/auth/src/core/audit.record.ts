import { AUDIT_ACTIONS, type AuditAction, type AuditEvent } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** Written once and never deleted. Only the name of a buyer who deletes their account changes. */
@Schema(storedIn('auditEvents'))
export class AuditRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Date, required: true }) at!: Date;
  @Prop({ type: String }) businessId!: string | null;
  @Prop({ type: String }) dealershipName!: string | null;
  @Prop({ type: Object, required: true }) actor!: AuditEvent['actor'];
  @Prop({ type: Object }) delegateKey!: AuditEvent['delegateKey'];
  @Prop({ type: String, required: true, enum: Object.keys(AUDIT_ACTIONS) }) action!: AuditAction;
  @Prop({ type: Object, required: true }) record!: AuditEvent['record'];
  @Prop({ type: String }) detail!: string | null;
}

export function toAuditEvent({ _id, at, ...rest }: AuditRecord): AuditEvent {
  return { id: _id, at: at.toISOString(), ...rest };
}
