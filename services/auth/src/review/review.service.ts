import type { OperatorCaller } from '@forecourt/contracts';
import { AuditTrail, Transactions, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { changedFields, dealershipEvent, type Dealership } from '../core/dealership.records';
import { DelegateKeyRecord } from '../core/delegate-key.record';
import { decisionMail, ownerlessMail } from '../dealerships/dealership-mail';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { Notifier } from '../dealerships/notifier';
import { SessionsService } from '../sessions/sessions.service';
import type { ReviewBody } from './review.inputs';

/** The operator's decisions about a dealership. */
@Injectable()
export class ReviewService {
  constructor(
    @InjectModel(DelegateKeyRecord.name) private readonly keys: Model<DelegateKeyRecord>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly sessions: SessionsService,
    private readonly notifier: Notifier,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  /** A decision that changes nothing mails and logs nothing, so it is safe to repeat. */
  decide(caller: OperatorCaller, businessId: string, body: ReviewBody): Promise<Dealership> {
    const { verificationStatus, isBypass, accountType } = body;
    const reason = body.reason ?? (verificationStatus ? null : undefined);

    return this.transactions.runSerialized(businessId, async () => {
      const before = await this.dealerships.get(businessId);
      const changes = changedFields(before, { verificationStatus, reason, isBypass, accountType });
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
      if (changes.verificationStatus === 'blocked') await this.barSessions(businessId);
      else if (changes.verificationStatus) await this.restoreOwnerIfNone(after);
      const mail = decisionMail(before, after);
      if (mail) await this.notifier.toOwners(businessId, mail);
      await this.audit.record(
        caller,
        dealershipEvent('dealership.reviewed', after, describeDecision(changes)),
      );
      return after;
    });
  }

  /** For a dealership whose only owner has disowned it. Call inside that transaction. */
  async blockOwnerless(businessId: string, email: string): Promise<void> {
    const reason = `The owner of ${email} says that they did not sign it up. Unblocking gives it back to that login.`;
    const changes = { verificationStatus: 'blocked', reason } as const;
    const after = await this.dealerships.change(await this.dealerships.get(businessId), changes);
    await this.barSessions(businessId);
    await this.notifier.toOperators(ownerlessMail(after, reason));
  }

  /** The way back for someone who disowned their dealership by mistake. */
  private async restoreOwnerIfNone({ _id: businessId, registeredBy }: Dealership): Promise<void> {
    if ((await this.memberships.of({ businessId }).count({ role: 'owner' })) > 0) return;
    await this.memberships.add(businessId, registeredBy, 'owner');
  }

  private async barSessions(businessId: string): Promise<void> {
    const members = await this.memberships.of({ businessId }).find({});
    const keyIds = await this.keys.distinct('_id', { businessId });
    await this.sessions.barFrom(businessId, [
      ...members.map(({ personId }) => personId),
      ...keyIds,
    ]);
  }
}

function describeDecision(changes: Partial<Dealership>): string {
  const { verificationStatus, accountType, isBypass, reason } = changes;
  const sentences = [
    verificationStatus && `Now ${verificationStatus}.`,
    accountType && `Now ${accountType === 'corporate' ? 'a group' : 'an individual'} account.`,
    isBypass !== undefined && `Bypass ${isBypass ? 'on' : 'off'}.`,
    reason && `Reason: ${reason}`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Cleared the reason.';
}
