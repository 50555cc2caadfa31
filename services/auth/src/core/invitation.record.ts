import { ROLES, type Invitation, type Role } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** Grants nothing to its address. Only the token that was mailed there does. */
@Schema(storedIn('invitations'))
export class InvitationRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: String, required: true, enum: ROLES }) role!: Role;
  @Prop({ type: String, required: true }) tokenHash!: string;
  @Prop({ type: String, required: true }) inviterId!: string;
  @Prop({ type: String, required: true }) inviterName!: string;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}

export const unexpired = () => ({ expiresAt: { $gt: new Date() } });

export function toInvitation(invitation: InvitationRecord): Invitation {
  const { _id: id, email, role, expiresAt, createdAt } = invitation;
  return {
    id,
    email,
    role,
    expiresAt: expiresAt.toISOString(),
    createdAt: createdAt.toISOString(),
  };
}
