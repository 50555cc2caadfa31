import type { Assignees, Colleague, DealerCaller, InboxItem } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Transactions,
  invalid,
  notFound,
  omitUndefined,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { stateWith } from '../core/inbox-state';
import { OfferActivity } from '../core/offer-activity';
import { auditRecordOf } from '../core/offer-audit';
import { OfferWriter } from '../core/offer-writer';
import { Offers } from '../core/offers.collection';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { InboxAccess, needsManagerToAssign } from './inbox-access';
import type { InboxChange } from './inbox.inputs';
import { InboxService } from './inbox.service';

const managersOnly = () =>
  new AppError(
    403,
    'forbidden',
    'Only an owner or manager can reassign a closed sale, or a deal that a colleague has agreed.',
  );

/** Says who has an offer and whether it needs an answer, at any of the person's dealerships. */
@Injectable()
export class TriageService {
  constructor(
    private readonly offers: Offers,
    private readonly writer: OfferWriter,
    private readonly inbox: InboxService,
    private readonly access: InboxAccess,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly activity: OfferActivity,
    private readonly realtime: RealtimeGateway,
  ) {}

  async assignees(caller: DealerCaller, businessId = caller.businessId): Promise<Assignees> {
    const { offers } = await this.access.scopeOf(caller);
    if (!offers.businessId.$in.includes(businessId)) throw notFound('dealership');
    return { myId: caller.personId, members: await this.access.teamAt(businessId) };
  }

  async change(caller: DealerCaller, offerId: string, change: InboxChange): Promise<InboxItem> {
    const { assigneeId, needsReply } = change;
    const { businessId } = await this.inbox.find(caller, offerId);
    const assignee = assigneeId ? await this.memberOf(businessId, assigneeId) : null;
    const managed = assigneeId === undefined ? [] : await this.access.managedBy(caller);

    const changed = await this.transactions.runSerialized(offerId, async () => {
      const offer = await this.offers.of({ businessId }).findOne({ _id: offerId });
      if (!offer) throw notFound('offer');
      const inbox = stateWith(offer, omitUndefined({ assigneeId, needsReply }));
      const updated = await this.writer.update(offer, { inbox });

      const subject = { record: auditRecordOf(offer), businessId };
      if (inbox.assigneeId !== offer.inbox.assigneeId) {
        if (needsManagerToAssign(offer, caller.personId) && !managed.includes(businessId))
          throw managersOnly();
        await this.activity.emit('assigned', updated, caller.personId);
        const detail = `To ${assignee?.fullName ?? 'nobody'}.`;
        await this.audit.record(caller, { ...subject, action: 'offer.assigned', detail });
      }
      if (inbox.needsReply !== offer.inbox.needsReply) {
        const detail = inbox.needsReply ? 'It needs a reply.' : 'It needs no reply.';
        await this.audit.record(caller, { ...subject, action: 'offer.triaged', detail });
      }
      this.transactions.afterCommit(() => this.realtime.announceInbox(offer));
      return updated;
    });
    return this.inbox.describe(caller, changed);
  }

  private async memberOf(businessId: string, personId: string): Promise<Colleague> {
    const member = (await this.access.teamAt(businessId)).find(({ id }) => id === personId);
    if (member) return member;
    throw invalid({ assigneeId: 'Choose someone who handles offers at this dealership.' });
  }
}
