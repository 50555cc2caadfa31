import type { AuditAction } from '@forecourt/contracts';
import { newId, storedIn, type AuditInput } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

const LINK_STATES = ['sent', 'followed'] as const;

/** What a person and an operator have in common. */
export class Login {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: String, required: true }) passwordHash!: string;
  @Prop({ type: Date }) lastUsedAt?: Date;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}

/** Someone who logs in to the dealer portal. */
@Schema(storedIn('people'))
export class Person extends Login {
  @Prop({ type: String, required: true }) fullName!: string;
  /** Signing up proves nothing. A code or an invitation that reached the address does. */
  @Prop({ type: Boolean, required: true }) isEmailProved!: boolean;
  /**
   * Absent until a link is mailed. Following one shows that the address works, but proves less than
   * a code: a mail scanner, or the owner of an address that a stranger signed up with, may do it.
   */
  @Prop({ type: String, enum: LINK_STATES }) confirmationLink?: (typeof LINK_STATES)[number];
  @Prop({ type: String }) pictureKey!: string | null;
}

export const isEmailConfirmed = ({ isEmailProved, confirmationLink }: Person) =>
  isEmailProved || confirmationLink === 'followed';

/** An audit event about a login, or anything else that the log knows by its address. */
export function emailEvent(
  action: AuditAction,
  { _id, email }: Pick<Login, '_id' | 'email'>,
  rest?: Partial<AuditInput>,
): AuditInput {
  return { action, record: { id: _id, label: email }, ...rest };
}

/** Runs the marketplace. Made only from the command line. */
@Schema(storedIn('operators'))
export class Operator extends Login {}

export function newPerson(
  { email, fullName }: Pick<Person, 'email' | 'fullName'>,
  passwordHash: string,
): Person {
  return {
    _id: newId(),
    email,
    fullName,
    passwordHash,
    isEmailProved: false,
    pictureKey: null,
    createdAt: new Date(),
  };
}
