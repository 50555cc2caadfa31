import type {
  AccountType,
  Coordinates,
  Role,
  Standing,
  VerificationStatus,
} from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import { isDeepStrictEqual } from 'node:util';

/** Owns cars. Its id is the `businessId` of every other service. */
@Schema(storedIn('dealerships'))
export class Dealership {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) groupId!: string | null;
  /** The person who signed it up. This grants nothing; memberships do. */
  @Prop({ type: String }) registeredBy!: string;
  @Prop({ type: String }) name!: string;
  @Prop({ type: String }) address!: string;
  @Prop({ type: String }) phoneNumber!: string;
  @Prop({ type: String }) crmEmail!: string;
  @Prop({ type: String }) contactEmail!: string | null;
  @Prop({ type: String }) licenceNumber!: string | null;
  @Prop({ type: Object }) location!: Coordinates | null;
  @Prop({ type: String }) accountType!: AccountType;
  @Prop({ type: String }) verificationStatus!: VerificationStatus;
  @Prop({ type: String }) reason!: string | null;
  @Prop({ type: Boolean }) isBypass!: boolean;
  /** It has been approved or let past approval, so it may have a team, vehicles and deals. */
  @Prop({ type: Boolean }) wasAdmitted?: true;
  /** Whose wallet and subscription it uses. The dealerships of a group share one. */
  @Prop({ type: String }) billingAccountId!: string;
  /** A copy of what the subscriptions service owns. */
  @Prop({ type: Object }) subscription!: { status: string; version: number };
  /** A copy of what the vehicles service owns. */
  @Prop({ type: Object }) feed!: { isSyncOn: boolean; sealedUrl: string | null; version: number };
  /** The feed's version when the dealer was last told that it keeps failing. */
  @Prop({ type: Number }) feedAlertVersion?: number;
  /** The last notice about an invoice that its owners were sent. */
  @Prop({ type: Number }) billingNoticeVersion?: number;
  @Prop({ type: Number }) version!: number;
  /** Set by a migration, until the other services have been told of it again. */
  @Prop({ type: Boolean }) isSummaryStale?: true;
  /** Raised by every change to its team, which puts those changes in one order. */
  @Prop({ type: Number }) teamVersion!: number;
  @Prop({ type: Date }) createdAt!: Date;
}

/** Owns dealerships. Sharing a group grants nothing. */
@Schema(storedIn('groups'))
export class Group {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) name!: string;
  @Prop({ type: Date }) createdAt!: Date;
}

/** Gives a person a role at one dealership. */
@Schema(storedIn('memberships'))
export class Membership {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) personId!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) role!: Role;
  @Prop({ type: Date }) createdAt!: Date;
}

export function standingOf(dealership: Dealership): Standing {
  const { accountType, verificationStatus, isBypass, subscription } = dealership;
  return { accountType, verificationStatus, isBypass, subscriptionStatus: subscription.status };
}

export const shareGroup = (one: Dealership, other: Dealership) =>
  one.groupId !== null && one.groupId === other.groupId;

export const auditRecordOfDealership = ({ _id, name }: Dealership) => ({ id: _id, label: name });

/** Those of the wanted values that were given and are not stored already. */
export function differences(stored: Dealership, wanted: Partial<Dealership>): Partial<Dealership> {
  const differs = ([field, value]: [string, unknown]) =>
    value !== undefined && !isDeepStrictEqual(value, stored[field as keyof Dealership]);
  return Object.fromEntries(Object.entries(wanted).filter(differs));
}
