import { HOUR_MS, LIMITS, type DealerCaller, type Lead } from '@forecourt/contracts';
import {
  AuditTrail,
  Transactions,
  anyOf,
  conflict,
  omitUndefined,
  newId,
  notFound,
  tooManyRequests,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Activity } from '../activity';
import type { HistoryEntry, OfferRecord } from '../offers/offer.records';
import { buyerIsGone } from '../offers/refusals';
import { TEST_CONTENT, contentOf } from './lead-content';
import { LeadDelivery } from './lead-delivery';
import type { LeadFilter } from './lead.inputs';
import { auditRecordOf, toLead, type LeadRecord } from './lead.record';
import { Leads } from './leads.collection';

type NewLead = Pick<LeadRecord, 'kind' | 'offerId' | 'vehicleId' | 'content' | 'byHandAt'>;

@Injectable()
export class LeadsService {
  constructor(
    private readonly leads: Leads,
    private readonly delivery: LeadDelivery,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    activity: Activity,
  ) {
    activity.onMove((offer, entry) => this.follow(offer, entry));
  }

  async list(caller: DealerCaller, list: ListQuery<LeadFilter>): Promise<Page<Lead>> {
    const { id, status, offerId } = list.filter;
    const page = await this.leads
      .of(caller)
      .page(omitUndefined({ _id: anyOf(id), status, offerId }), list);
    return page.map(toLead);
  }

  sendTest(caller: DealerCaller): Promise<Lead> {
    return this.transactions.runSerialized(caller.businessId, async () => {
      await this.assertWithinLimit(caller);
      const test = { kind: 'test', offerId: null, vehicleId: null, content: TEST_CONTENT } as const;
      const lead = await this.add(caller, { ...test, byHandAt: [new Date()] });
      await this.audit.record(caller, { action: 'lead.tested', record: auditRecordOf(lead) });
      return toLead(lead);
    });
  }

  resend(caller: DealerCaller, leadId: string): Promise<Lead> {
    const leads = this.leads.of(caller);
    return this.transactions.runSerialized(caller.businessId, async () => {
      const lead = await leads.findOne({ _id: leadId });
      if (!lead) throw notFound('lead');
      if (lead.isErased) throw buyerIsGone();
      if (lead.status === 'waiting')
        throw conflict('lead_waiting', 'This lead is still on its way.');
      // Catching up on failed leads must not have to wait.
      const isExtra = lead.status === 'sent';
      if (isExtra) await this.assertWithinLimit(caller);

      const again = {
        status: 'waiting',
        reason: null,
        resends: lead.resends + 1,
        byHandAt: isExtra ? [...lead.byHandAt, new Date()] : lead.byHandAt,
      } as const;
      await leads.updateMany({ _id: leadId }, { $set: again });
      await this.delivery.queue({ ...lead, ...again });
      await this.audit.record(caller, { action: 'lead.resent', record: auditRecordOf(lead) });
      return toLead({ ...lead, ...again });
    });
  }

  /** A negotiation has at most one of each of these two moves. */
  private async follow(offer: OfferRecord, entry: HistoryEntry): Promise<void> {
    if (entry.move !== 'ask' && entry.move !== 'offer') return;
    await this.add(offer, {
      kind: entry.move === 'ask' ? 'enquiry' : 'offer',
      offerId: offer._id,
      vehicleId: offer.vehicleId,
      content: contentOf(offer, entry),
      byHandAt: [],
    });
  }

  private async add({ businessId }: { businessId: string }, fields: NewLead): Promise<LeadRecord> {
    const lead = await this.leads.of({ businessId }).insert({
      _id: newId(),
      ...fields,
      status: 'waiting',
      reason: null,
      to: null,
      resends: 0,
      createdAt: new Date(),
      sentAt: null,
    });
    await this.delivery.queue(lead);
    return lead;
  }

  /** The CRM address is never verified, so these buttons could otherwise flood anyone's mailbox. */
  private async assertWithinLimit(caller: DealerCaller): Promise<void> {
    const since = new Date(Date.now() - HOUR_MS);
    const recent = await this.leads.of(caller).find({ byHandAt: { $gt: since } });
    const count = recent.flatMap(({ byHandAt }) => byHandAt).filter((at) => at > since).length;
    if (count < LIMITS.leadsByHandPerHour) return;
    throw tooManyRequests(
      `A dealership can send ${LIMITS.leadsByHandPerHour} test leads and repeats an hour. Try again later.`,
    );
  }
}
