import { SYSTEM_ACTOR } from '@forecourt/contracts';
import { Transactions } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from '../core/dealership.records';
import { Memberships } from '../dealerships/memberships';
import { LoggedAuthors } from './logged-authors';
import { Revocations } from './revocations';

const UNCHECKED = { hasUncheckedAuthors: true } as const;

/**
 * Revokes what was set up by people and keys that lost their access under release fa02d46. It
 * finishes migration 11 when auth starts, since `forecourt migrate` cannot write to the outbox.
 */
@Injectable()
export class DepartedAuthors implements OnApplicationBootstrap {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    private readonly authors: LoggedAuthors,
    private readonly memberships: Memberships,
    private readonly revocations: Revocations,
    private readonly transactions: Transactions,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const businessId of await this.dealerships.distinct('_id', UNCHECKED))
      await this.transactions.run(() => this.check(businessId));
  }

  private async check(businessId: string): Promise<void> {
    const unchecked = { _id: businessId, ...UNCHECKED };
    // Another replica may have come first.
    if (!(await this.dealerships.findOneAndUpdate(unchecked, { $unset: UNCHECKED }))) return;
    const logged = await this.authors.at(businessId);
    for (const [personId, author] of new Map(logged.map(({ author }) => [author._id, author]))) {
      const membership = await this.memberships.of({ businessId }).findOne({ personId });
      if (membership?.role === 'owner') continue;
      await this.revocations.revoke(author, {
        businessIds: [businessId],
        remainingRole: membership?.role ?? null,
        actor: SYSTEM_ACTOR,
        reason: 'Whoever set it up no longer has the right to.',
      });
    }
  }
}
