import type { DealerCaller } from './access';
import type { Actor } from './audit';
import type { Role } from './permissions';

/** Who set a webhook or a push URL going. */
export type Author = Pick<DealerCaller, 'personId' | 'passwordGivenAt'>;

export const authorOf = ({ personId, passwordGivenAt }: DealerCaller): Author => ({
  personId,
  passwordGivenAt,
});

/** Ends the webhooks and the push URL that one person set up at one dealership. */
export interface Revocation {
  id: string;
  businessId: string;
  personId: string;
  /** What they set up with a password given after this moment stays. */
  at: string;
  /** What this role may set up stays. */
  remainingRole: Role | null;
  /** The webhooks and the feed that the audit log shows them setting up, for those with no author. */
  loggedIds: string[];
  actor: Actor;
  /** A sentence for the audit log. */
  reason: string;
}

export interface RevokedIntegrations {
  webhookHosts: string[];
  hadPushUrl: boolean;
}

/** Auth finds a push URL's author in the audit log by these words. */
export const PUSH_URL_ISSUED = 'It has a new push URL.';
