import type { DealershipContact } from './accounts';
import type { Actor, AuditEntry } from './audit';

export const SERVICES = ['auth', 'vehicles', 'offers-chat', 'subscriptions'] as const;
export type ServiceName = (typeof SERVICES)[number];

/**
 * An event carries a record's whole state and its version. It may arrive twice or out of order,
 * so a consumer keeps the version it has seen and ignores anything older.
 */
export interface Events {
  /** An entry never changes, so its id alone tells a repeat. */
  audit: AuditEntry[];
  dealership: DealershipContact & { businessId: string; version: number; listed: boolean };
  subscription: { businessId: string; version: number; status: string };
  feed: { businessId: string; version: number; isSyncOn: boolean; maskedUrl: string };
  deal: {
    businessId: string;
    vehicleId: string;
    version: number;
    numberOfOffers: number;
    closedOfferId: string | null;
    /** The amount of the closed offer. An earlier release did not send it. */
    soldPriceCents?: number | null;
    /** Sent once, and true for ever after: the car is released if this offer still holds it. */
    cancelledOfferId?: string;
  };
  /** Ends each car's open offers whose ticket is below `offersFrom`, which serves as the version. */
  offSale: {
    reason: 'sold' | 'deleted' | 'moved';
    actor: Actor;
    businessId: string;
    cars: { vehicleId: string; offersFrom: number }[];
  };
  /**
   * Cars with offer history that a feed archived, or that came back from there. Their open offers
   * are suspended meanwhile. `version` is the car's.
   */
  feedPresence: {
    businessId: string;
    cars: { vehicleId: string; version: number; hasLeft: boolean }[];
  };
  /** `version` is the feed's, so that a repeat sends no second mail. */
  feedFailing: { businessId: string; version: number; failures: number; message: string };
}

export type EventName = keyof Events;

export const EVENT_ROUTES: Record<EventName, { from: ServiceName[]; to: ServiceName[] }> = {
  audit: { from: ['vehicles', 'offers-chat', 'subscriptions'], to: ['auth'] },
  dealership: { from: ['auth'], to: ['vehicles', 'subscriptions'] },
  subscription: { from: ['subscriptions'], to: ['auth'] },
  feed: { from: ['vehicles'], to: ['auth'] },
  feedFailing: { from: ['vehicles'], to: ['auth'] },
  feedPresence: { from: ['vehicles'], to: ['offers-chat'] },
  offSale: { from: ['vehicles'], to: ['offers-chat'] },
  deal: { from: ['offers-chat'], to: ['vehicles'] },
};
