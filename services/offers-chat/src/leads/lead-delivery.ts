import type { DealershipTeam } from '@forecourt/contracts';
import {
  InternalClient,
  Outbox,
  ServiceConfig,
  Undeliverable,
  type Letter,
  type Send,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OptionalMailer } from '../mail';
import { offerPage } from '../portal-paths';
import { toAdf } from './adf';
import type { LeadRecord } from './lead.record';
import { Leads } from './leads.collection';

/** One sending of a lead. A resend is another. */
type Sending = Pick<LeadRecord, '_id' | 'businessId' | 'resends'>;

// Dealers read these. A mail server's own words could name the operator's hosts.
const REASONS = {
  noServer: 'This marketplace has no mail server set up. Tell its operator, then send it again',
  blocked: 'This dealership is blocked',
  notYet: 'The mail server has not taken it yet. We keep trying.',
};

const SUBJECTS = { offer: 'New offer', enquiry: 'New enquiry', test: 'TEST lead' };

/** Mails leads through the outbox, and keeps their log true. */
@Injectable()
export class LeadDelivery {
  private readonly send: Send<Sending>;

  constructor(
    private readonly leads: Leads,
    private readonly mailer: OptionalMailer,
    private readonly internal: InternalClient,
    private readonly config: ServiceConfig,
    outbox: Outbox,
  ) {
    this.send = outbox.open<Sending>({
      name: 'leads',
      deliver: (sending) => this.deliver(sending),
    });
  }

  /** Call inside the transaction that sets the lead waiting. */
  queue({ _id, businessId, resends }: LeadRecord): Promise<void> {
    return this.send({ _id, businessId, resends }, { awaited: false });
  }

  private async deliver(sending: Sending): Promise<void> {
    const leads = this.leads.of(sending);
    const waiting = { _id: sending._id, resends: sending.resends, status: 'waiting' } as const;
    const note = (outcome: Partial<LeadRecord>) => leads.updateMany(waiting, { $set: outcome });
    const lead = await leads.findOne(waiting);
    // It was sent, and the process died before the outbox heard.
    if (!lead) return;

    const { businessId } = lead;
    const team = await this.internal.call('teamOf', { businessId, permission: 'details' });
    const to = team?.crmEmail ?? null;
    try {
      if (!this.mailer.smtp) throw new Undeliverable(REASONS.noServer);
      if (!team) throw new Undeliverable(REASONS.blocked);
      await this.mailer.smtp.deliver(this.letter(lead, team));
    } catch (error) {
      await note(
        error instanceof Undeliverable
          ? { to, status: 'failed', reason: `${error.message}.` }
          : { to, reason: REASONS.notYet },
      );
      throw error;
    }
    await note({ to, status: 'sent', reason: null, sentAt: new Date() });
  }

  private letter(lead: LeadRecord, team: DealershipTeam): Letter {
    const { _id: id, offerId, vehicleId, content } = lead;
    const page = offerId && vehicleId && this.config.absoluteUrl(offerPage(vehicleId, offerId));
    const subject = `${SUBJECTS[lead.kind]} for ${team.name}: ${content.vehicleTitle}`;
    const { hostname } = new URL(this.config.settings.PUBLIC_URL);
    return {
      to: team.crmEmail,
      subject: subject.replace(/[\p{Cc}\s]+/gu, ' '),
      // The same if a crash repeats this sending, so that a mail system can drop the copy.
      messageId: `<lead.${id}.${lead.resends}@${hostname}>`,
      text: toAdf({
        ...content,
        id,
        isResend: lead.sentAt !== null,
        requestedAt: lead.createdAt,
        comments: [...content.comments, ...(page ? [`Answer at ${page}`] : [])].join('\n\n'),
        vendor: { name: team.name, email: team.contactEmail, phoneNumber: team.phoneNumber },
      }),
    };
  }
}
