import type { Invitation, Role } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** Grants nothing to its address. Only the token that was mailed there does. */
@Schema(storedIn('invitations'))
export class InvitationRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) email!: string;
  @Prop({ type: String }) role!: Role;
  @Prop({ type: String }) tokenHash!: string;
  @Prop({ type: String }) inviterId!: string;
  @Prop({ type: String }) inviterName!: string;
  @Prop({ type: Date }) expiresAt!: Date;
  @Prop({ type: Date }) createdAt!: Date;
}

export const unexpired = () => ({ expiresAt: { $gt: new Date() } });

export function toInvitation({
  _id,
  email,
  role,
  expiresAt,
  createdAt,
}: InvitationRecord): Invitation {
  return {
    id: _id,
    email,
    role,
    expiresAt: expiresAt.toISOString(),
    createdAt: createdAt.toISOString(),
  };
}
