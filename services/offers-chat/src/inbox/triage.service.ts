import type { Assignees, Colleague, DealerCaller, InboxItem } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Transactions,
  omitUndefined,
  invalid,
  notFound,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Activity } from '../activity';
import { auditRecordOf } from '../offers/offer.records';
import { Offers } from '../offers/offers.collection';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { takesManagerToAssign } from './assignment';
import { stateWith } from './inbox-state';
import type { InboxChange } from './inbox.inputs';
import { InboxService } from './inbox.service';
import { Reach } from './reach';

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
    private readonly inbox: InboxService,
    private readonly reach: Reach,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly activity: Activity,
    private readonly realtime: RealtimeGateway,
  ) {}

  async assignees(caller: DealerCaller, businessId = caller.businessId): Promise<Assignees> {
    const { offers } = await this.reach.scopeOf(caller);
    if (!offers.businessId.$in.includes(businessId)) throw notFound('dealership');
    return { myId: caller.personId, members: await this.reach.teamAt(businessId) };
  }

  async change(caller: DealerCaller, offerId: string, change: InboxChange): Promise<InboxItem> {
    const { assigneeId, needsReply } = change;
    const { businessId } = await this.inbox.find(caller, offerId);
    const assignee = assigneeId ? await this.memberOf(businessId, assigneeId) : null;
    const managed = assigneeId === undefined ? [] : await this.reach.managedBy(caller);
    const offers = this.offers.of({ businessId });

    const changed = await this.transactions.runSerialized(offerId, async () => {
      const offer = await offers.findOne({ _id: offerId });
      if (!offer) throw notFound('offer');
      const inbox = stateWith(offer, omitUndefined({ assigneeId, needsReply }));
      await offers.updateMany({ _id: offerId }, { $set: { inbox } });

      const deed = { record: auditRecordOf(offer), businessId };
      if (inbox.assigneeId !== offer.inbox.assigneeId) {
        if (takesManagerToAssign(offer, caller.personId) && !managed.includes(businessId))
          throw managersOnly();
        await this.activity.assigned({ ...offer, inbox }, caller.personId);
        const detail = `To ${assignee?.fullName ?? 'nobody'}.`;
        await this.audit.record(caller, { ...deed, action: 'offer.assigned', detail });
      }
      if (inbox.needsReply !== offer.inbox.needsReply) {
        const detail = inbox.needsReply ? 'It needs a reply.' : 'It needs no reply.';
        await this.audit.record(caller, { ...deed, action: 'offer.triaged', detail });
      }
      this.transactions.afterCommit(() => this.realtime.announceInbox(offer));
      return { ...offer, inbox };
    });
    return this.inbox.describe(caller, changed);
  }

  private async memberOf(businessId: string, personId: string): Promise<Colleague> {
    const member = (await this.reach.teamAt(businessId)).find(({ id }) => id === personId);
    if (member) return member;
    throw invalid({ assigneeId: 'Choose someone who handles offers at this dealership.' });
  }
}
