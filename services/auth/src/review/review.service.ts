import type { OperatorCaller } from '@forecourt/contracts';
import { AuditTrail, Transactions, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { DealershipMail } from '../dealerships/dealership-mail';
import {
  auditRecordOfDealership,
  differences,
  type Dealership,
} from '../dealerships/dealership.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { KeyRecord } from '../delegates/key.record';
import { SessionsService } from '../sessions/sessions.service';
import type { ReviewBody } from './review.inputs';

/** The operator's decisions about a dealership. */
@Injectable()
export class ReviewService {
  constructor(
    @InjectModel(KeyRecord.name) private readonly keys: Model<KeyRecord>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly sessions: SessionsService,
    private readonly mail: DealershipMail,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  /** A decision that changes nothing mails and logs nothing, so it is safe to repeat. */
  decide(caller: OperatorCaller, businessId: string, body: ReviewBody): Promise<Dealership> {
    const { verificationStatus, isBypass, accountType } = body;
    const reason = body.reason ?? (verificationStatus ? null : undefined);

    return this.transactions.runSerialized(businessId, async () => {
      const before = await this.dealerships.get(businessId);
      const changes = differences(before, { verificationStatus, reason, isBypass, accountType });
      if (Object.keys(changes).length === 0) return before;
      if (body.seenStatus && body.seenStatus !== before.verificationStatus) {
        throw conflict(
          'status_changed',
          `This dealership is ${before.verificationStatus} by now. Reload the page and decide again.`,
        );
      }

      if (changes.accountType)
        changes.groupId = await this.dealerships.newGroupFor(changes.accountType, before.name);
      if (changes.accountType === 'individual')
        Object.assign(changes, await this.dealerships.billingAfterLeaving(before));
      const after = await this.dealerships.change(before, changes);
      if (changes.verificationStatus === 'blocked') await this.shutOut(businessId);
      else if (changes.verificationStatus) await this.giveBackIfOwnerless(after);
      await this.mail.aboutDecision(before, after);
      await this.audit.record(caller, {
        action: 'dealership.reviewed',
        record: auditRecordOfDealership(after),
        businessId,
        detail: inWords(changes),
      });
      return after;
    });
  }

  /** For a dealership whose only owner has disowned it. Call inside that transaction. */
  async blockOwnerless(businessId: string, email: string): Promise<void> {
    const reason = `The owner of ${email} says that they did not sign it up. Unblocking gives it back to that login.`;
    const changes = { verificationStatus: 'blocked', reason } as const;
    const after = await this.dealerships.change(await this.dealerships.get(businessId), changes);
    await this.shutOut(businessId);
    await this.mail.aboutDisowning(after, reason);
  }

  /** The way back for someone who disowned their dealership by mistake. */
  private async giveBackIfOwnerless({ _id: businessId, registeredBy }: Dealership): Promise<void> {
    if ((await this.memberships.of({ businessId }).count({ role: 'owner' })) > 0) return;
    await this.memberships.add(businessId, registeredBy, 'owner');
  }

  private async shutOut(businessId: string): Promise<void> {
    const members = await this.memberships.of({ businessId }).find({});
    const keyIds = await this.keys.distinct('_id', { businessId });
    await this.sessions.barFrom(businessId, [
      ...members.map(({ personId }) => personId),
      ...keyIds,
    ]);
  }
}

function inWords({
  verificationStatus,
  accountType,
  isBypass,
  reason,
}: Partial<Dealership>): string {
  const sentences = [
    verificationStatus && `Now ${verificationStatus}.`,
    accountType && `Now ${accountType === 'corporate' ? 'a group' : 'an individual'} account.`,
    isBypass !== undefined && `Bypass ${isBypass ? 'on' : 'off'}.`,
    reason && `Reason: ${reason}`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Cleared the reason.';
}
