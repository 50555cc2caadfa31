import { Prop } from '@nestjs/mongoose';

/** What delegate keys and API keys share. A dead key is kept, because the audit log points at it. */
export class IssuedKeyRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) hash!: string;
  @Prop({ type: String }) label!: string;
  /** An owner, or for a support key an operator. */
  @Prop({ type: String }) issuerId!: string;
  @Prop({ type: String }) issuerName!: string;
  @Prop({ type: Date }) revokedAt!: Date | null;
  @Prop({ type: Date }) createdAt!: Date;
}

export const auditRecordOfKey = ({ _id, label }: IssuedKeyRecord) => ({ id: _id, label });
