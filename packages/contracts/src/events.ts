import type { DealershipContact } from './accounts';
import type { AuditEntry } from './audit';

export const SERVICES = ['auth', 'vehicles', 'offers-chat', 'subscriptions'] as const;
export type ServiceName = (typeof SERVICES)[number];

/**
 * An event carries a record's whole state and its version. It may arrive twice or out of order,
 * so a consumer keeps the version it has seen and ignores anything older.
 */
export interface Events {
  /** Never changes, so its id alone tells a repeat. */
  audit: AuditEntry;
  dealership: DealershipContact & { businessId: string; version: number; listed: boolean };
  subscription: { businessId: string; version: number; status: string };
  feed: { businessId: string; version: number; isSyncOn: boolean; maskedUrl: string };
  deal: {
    businessId: string;
    vehicleId: string;
    version: number;
    numberOfOffers: number;
    closedOfferId: string | null;
  };
}

export type EventName = keyof Events;

export const EVENT_ROUTES: Record<EventName, { from: ServiceName[]; to: ServiceName[] }> = {
  audit: { from: ['vehicles', 'offers-chat', 'subscriptions'], to: ['auth'] },
  dealership: { from: ['auth'], to: ['vehicles', 'subscriptions'] },
  subscription: { from: ['subscriptions'], to: ['auth'] },
  feed: { from: ['vehicles'], to: ['auth'] },
  deal: { from: ['offers-chat'], to: ['vehicles'] },
};
