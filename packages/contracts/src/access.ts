export const ROLES = ['owner', 'manager', 'sales', 'inventory'] as const;
export type Role = (typeof ROLES)[number];

const ROLES_BY_PERMISSION = {
  account: ROLES,
  'vehicles:read': ROLES,
  'vehicles:write': ['owner', 'manager', 'inventory'],
  feeds: ['owner', 'manager', 'inventory'],
  offers: ['owner', 'manager', 'sales'],
  dealerships: ['owner'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof ROLES_BY_PERMISSION;

export function roleCan(role: Role, permission: Permission): boolean {
  const allowed: readonly Role[] = ROLES_BY_PERMISSION[permission];
  return allowed.includes(role);
}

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

// An allow-list, because Stripe adds statuses over time.
const PAID_STATUSES = ['active', 'trialing'];

/** The first gate that is closed to a dealership, or null when it may trade. */
export function closedGate(standing: Standing): Gate | null {
  if (standing.verificationStatus === 'blocked') return 'blocked';
  if (standing.isBypass) return null;
  if (standing.verificationStatus !== 'approved') return 'approval';
  if (standing.accountType === 'corporate') return null;
  return PAID_STATUSES.includes(standing.subscriptionStatus) ? null : 'subscription';
}

export interface DealerCaller {
  kind: 'dealer';
  sessionId: string;
  personId: string;
  businessId: string;
  role: Role;
  closedGate: Exclude<Gate, 'blocked'> | null;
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
}

export type Caller = DealerCaller | BuyerCaller | OperatorCaller;

/** All that a token says: the session, and for a dealer the active dealership. */
export interface TokenClaims {
  sid: string;
  bid?: string;
}
