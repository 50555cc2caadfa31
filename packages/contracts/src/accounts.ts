import type { AccountType, Role, VerificationStatus } from './access';

export interface ProfilePicture {
  /** `url` is empty when there is no picture. */
  avatar: { url: string };
}

export const NO_PROFILE_PICTURE: ProfilePicture = { avatar: { url: '' } };

/** `data.user` of the specification's calls. `_id` and `businessId` are both the active dealership. */
export interface CurrentUser {
  _id: string;
  businessId: string;
  email: string;
  fullName: string;
  role: Role;
  profilePicture: ProfilePicture;
  accountType: AccountType;
  dealershipName: string;
  dealershipAddress: string;
  phoneNumber: string;
  crmEmail: string;
  contactEmail: string | null;
  /** The person's other dealerships. */
  businesses: { _id: string; dealershipName: string }[];
  isSyncOn: boolean;
  /** The feed URL with any password masked, or empty. */
  syncId: string;
  isBypass: boolean;
  verificationStatus: VerificationStatus;
  /** The operator's reason for the present status. */
  verificationReason: string | null;
  subscriptionMeta: { status: string };
}

export interface DealerSession {
  user: CurrentUser;
  token: string;
}

export interface Buyer {
  id: string;
  email: string;
  fullName: string;
  phoneNumber: string | null;
  profilePicture: ProfilePicture;
}

export interface BuyerSession {
  buyer: Buyer;
  token: string;
}

/** A dealership as the operator sees it. */
export interface Business {
  id: string;
  dealershipName: string;
  dealershipAddress: string;
  phoneNumber: string;
  /** The login address of the person who registered it. */
  email: string;
  fullName: string;
  accountType: AccountType;
  verificationStatus: VerificationStatus;
  reason: string | null;
  isBypass: boolean;
  subscriptionStatus: string;
  createdAt: string;
}

/** What buyers may know about a dealership. */
export interface DealershipContact {
  name: string;
  address: string;
  phoneNumber: string;
  contactEmail: string | null;
}
