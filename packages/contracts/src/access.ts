import type { ApiScope } from './api-keys';
import { isPaid } from './billing';
import type { Role } from './permissions';

export const ACCOUNT_TYPES = ['individual', 'corporate'] as const;
export type AccountType = (typeof ACCOUNT_TYPES)[number];

export const VERIFICATION_STATUSES = ['pending', 'approved', 'blocked', 'rejected'] as const;
export type VerificationStatus = (typeof VERIFICATION_STATUSES)[number];

/** What keeps a dealership from trading. */
export type Gate = 'blocked' | 'approval' | 'subscription';

export interface Standing {
  accountType: AccountType;
  verificationStatus: VerificationStatus;
  isBypass: boolean;
  subscriptionStatus: string;
}

/** The first gate that is closed to a dealership, or null when it may trade. */
export function closedGate(standing: Standing): Gate | null {
  if (standing.verificationStatus === 'blocked') return 'blocked';
  if (standing.isBypass) return null;
  if (standing.verificationStatus !== 'approved') return 'approval';
  if (standing.accountType === 'corporate') return null;
  return isPaid(standing.subscriptionStatus) ? null : 'subscription';
}

/** The key behind a session that was opened by a delegate link. */
export interface Delegation {
  keyId: string;
  label: string;
  isSupport: boolean;
  /** The only car that it reaches, or null for the whole dealership. */
  vehicleId: string | null;
  expiresAt: string;
}

/** An API key is a delegate for the whole dealership, whose scopes narrow it further. */
export interface ApiDelegation extends Omit<Delegation, 'expiresAt'> {
  scopes: ApiScope[];
}

export interface DealerCaller {
  kind: 'dealer';
  sessionId: string;
  /** For a delegate, the person or operator who issued the key. */
  personId: string;
  businessId: string;
  /** Says nothing of a delegate's rights: ask `grantOf`. */
  role: Role;
  delegate: Delegation | ApiDelegation | null;
  closedGate: Exclude<Gate, 'blocked'> | null;
  /** When this session last gave the password. A key has none. */
  passwordGivenAt?: string;
}

export interface BuyerCaller {
  kind: 'buyer';
  sessionId: string;
  buyerId: string;
  fullName: string;
  email: string;
  phoneNumber: string | null;
}

export interface OperatorCaller {
  kind: 'operator';
  sessionId: string;
  operatorId: string;
  /** When the session ends, however much it is used. */
  expiresAt: string;
  /** Until they turn two-step login on, they reach only their own account. */
  needsTwoStep: boolean;
}

export type Caller = DealerCaller | BuyerCaller | OperatorCaller;

/** All that a token says: the session, and for a dealer the active dealership. */
export interface TokenClaims {
  sid: string;
  bid?: string;
  /** `sid` is then the key's hash. */
  isApiKey?: true;
}
