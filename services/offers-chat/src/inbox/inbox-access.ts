import type { Colleague, DealerCaller } from '@forecourt/contracts';
import { InternalClient, omitUndefined } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { OfferRecord } from '../core/offer.record';

export interface InboxScope {
  /** Empty for a delegate, who is told nothing of the account. */
  dealerships: { businessId: string; dealershipName: string }[];
  /** Every query of the inbox includes this, in place of `DealershipCollection.of`. */
  offers: { businessId: { $in: string[] }; vehicleId?: string };
}

/** By dealership, the people who may handle its offers. */
export type Teams = Map<string, Colleague[]>;

/** Asks auth which dealerships a caller's inbox covers. Nothing is cached, as a role can end at any time. */
@Injectable()
export class InboxAccess {
  constructor(private readonly internal: InternalClient) {}

  async scopeOf({ personId, businessId, delegate }: DealerCaller): Promise<InboxScope> {
    if (delegate) {
      const vehicleId = delegate.vehicleId ?? undefined;
      return {
        dealerships: [],
        offers: omitUndefined({ businessId: { $in: [businessId] }, vehicleId }),
      };
    }
    const input = { personId, businessId, permission: 'offers' } as const;
    const dealerships = await this.internal.call('dealershipsOf', input);
    const businessIds = dealerships.map((dealership) => dealership.businessId);
    return { dealerships, offers: { businessId: { $in: businessIds } } };
  }

  /** The dealerships where the person is an owner or a manager. */
  async managedBy({ personId, businessId }: DealerCaller): Promise<string[]> {
    const input = { personId, businessId, permission: 'details' } as const;
    const dealerships = await this.internal.call('dealershipsOf', input);
    return dealerships.map((dealership) => dealership.businessId);
  }

  /** A key may not see the team, so to a delegate every offer looks unassigned. */
  async teamsAt(caller: DealerCaller, businessIds: string[]): Promise<Teams> {
    const teams = [...new Set(businessIds)].map(
      async (id) => [id, caller.delegate ? [] : await this.teamAt(id)] as const,
    );
    return new Map(await Promise.all(teams));
  }

  async teamAt(businessId: string): Promise<Colleague[]> {
    const team = await this.internal.call('teamOf', { businessId, permission: 'offers' });
    return team?.members.map(({ personId, fullName }) => ({ id: personId, fullName })) ?? [];
  }
}

/**
 * A sale is credited to its assignee. So only an owner or manager reassigns a closed deal, or one
 * that a colleague has brought to an agreement.
 */
export function needsManagerToAssign(offer: OfferRecord, personId: string): boolean {
  if (offer.closedAt) return true;
  const isAgreed = offer.status === 'accepted' || offer.status === 'conflict';
  const lastByStaff = offer.history.findLast(
    ({ by, automatic, move }) =>
      by === 'business' && !automatic && (move === 'accept' || move === 'counter'),
  );
  const holderId = offer.inbox.assigneeId ?? lastByStaff?.actorId ?? null;
  return isAgreed && ![null, personId].includes(holderId);
}
