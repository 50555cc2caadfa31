import type { Role } from './permissions';

/** Someone who works at a dealership. `id` is the membership's. */
export interface Member {
  id: string;
  businessId: string;
  fullName: string;
  email: string;
  role: Role;
  profilePictureUrl: string | null;
  hasTwoStep: boolean;
  /** Whether this is the caller. */
  isSelf: boolean;
  createdAt: string;
}

/** An invitation that has not been taken up. Its token is only ever in the mail. */
export interface Invitation {
  id: string;
  email: string;
  role: Role;
  expiresAt: string;
  createdAt: string;
}

/** What the holder of an invitation's token is told before they accept it. */
export interface InvitationPreview {
  email: string;
  role: Role;
  dealershipName: string;
  invitedBy: string;
  /** If so, accepting takes that account's password. Otherwise it takes a name and a new one. */
  hasAccount: boolean;
}

/** The page that an invitation's mail links to, with the token after `#`. */
export const INVITATION_PAGE = '/auth/invitation';

export const KEY_STATUSES = ['active', 'expired', 'revoked'] as const;
export type KeyStatus = (typeof KEY_STATUSES)[number];

export interface DelegateKey {
  id: string;
  label: string;
  /** A support key was issued by an operator, who had to give a `reason`. */
  isSupport: boolean;
  reason: string | null;
  issuedBy: string;
  /** The only car that it reaches, or null for the whole dealership. */
  vehicleId: string | null;
  status: KeyStatus;
  expiresAt: string;
  lastOpenedAt: string | null;
  createdAt: string;
}

/** The key and its link are shown only this once. */
export interface IssuedKey extends DelegateKey {
  key: string;
  url: string;
}
