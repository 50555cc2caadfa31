import {
  ERASED,
  SYSTEM_ACTOR,
  formatMoney,
  fromCents,
  type Actor,
  type AuditAction,
  type Mover,
  type OfferMove,
} from '@forecourt/contracts';
import { AuditTrail, Transactions, actorOf } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Activity } from '../activity';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { BuyerMail } from './buyer-mail';
import { changesBy } from './offer-changes';
import { auditRecordOf, type HistoryEntry, type OfferRecord } from './offer.records';
import { Offers, sideOf, type Party } from './offers.collection';
import { offerChanged } from './refusals';

export interface Author {
  by: Mover;
  actor: Actor;
}

export const authorOf = (party: Party) => ({ by: sideOf(party), actor: actorOf(party) });

/** @param actor Whoever brought the move about. */
export const bySystem = (actor = SYSTEM_ACTOR): Author => ({ by: 'system', actor });

export const BY_RULE: Author = { by: 'business', actor: SYSTEM_ACTOR };

export interface Terms {
  /** A new figure, which voids the earlier one. */
  amountCents?: number | null;
  note?: string;
}

export function newEntry<Move extends HistoryEntry['move']>(
  move: Move,
  { by, actor }: Author,
  { amountCents = null, note }: Terms,
): HistoryEntry & { move: Move } {
  const automatic = by === 'system' || actor.kind === 'system';
  const at = new Date();
  const key = actor.keyId ? { keyId: actor.keyId } : {};
  return { move, by, automatic, actorId: actor.id, ...key, amountCents, note: note ?? null, at };
}

const AUDITED_AS: Record<HistoryEntry['move'], [action: AuditAction, detail?: string]> = {
  ask: ['offer.asked'],
  offer: ['offer.made'],
  counter: ['offer.countered'],
  accept: ['offer.accepted'],
  reject: ['offer.rejected'],
  withdraw: ['offer.withdrawn'],
  close: ['offer.closed'],
  cancel: ['offer.cancelled'],
  dispute: ['offer.disputed'],
  restore: ['offer.resolved'],
  invite: ['offer.invited'],
  expire: ['offer.expired'],
  outbid: ['offer.rejected', 'Another offer was accepted.'],
  blocked: ['offer.rejected', 'The buyer was blocked.'],
  moved: ['offer.rejected', 'The car was moved.'],
  sold: ['offer.rejected', 'The car was sold.'],
  deleted: ['offer.rejected', 'The car was deleted.'],
  voided: ['offer.cancelled', 'The car was relisted, as the sale fell through.'],
  boughtBack: ['offer.bought_back'],
};

function auditedAs(
  offer: OfferRecord,
  entry: HistoryEntry,
  actor: Actor,
): (typeof AUDITED_AS)['ask'] {
  const { move, by, automatic, amountCents } = entry;
  if (by === 'operator') return ['offer.resolved', `The deal is now ${offer.status}.`];
  const [action, detail] = AUDITED_AS[move];
  if (move === 'deleted' && actor.kind === 'operator' && !actor.keyId)
    return [action, 'The listing was taken down.'];
  if (by === 'business' && automatic) return [action, 'By the offer rules.'];
  if (move !== 'counter' || amountCents === null) return [action, detail];
  return [action, `At ${formatMoney({ ...offer, amount: fromCents(amountCents) })}.`];
}

/** Writes a move, with all that must follow from it. Call inside `Deals.transact`. */
@Injectable()
export class Moves {
  constructor(
    private readonly offers: Offers,
    private readonly transactions: Transactions,
    private readonly activity: Activity,
    private readonly audit: AuditTrail,
    private readonly mail: BuyerMail,
    private readonly realtime: RealtimeGateway,
  ) {}

  async make(
    offer: OfferRecord,
    move: OfferMove,
    author: Author,
    terms: Terms = {},
  ): Promise<OfferRecord> {
    // A note may name the buyer, and nothing would come back to erase it.
    const note = offer.erasedAt && terms.note ? ERASED.words : terms.note;
    const entry = newEntry(move, author, { amountCents: offer.amountCents, ...terms, note });
    const moved = await this.offers
      .of(offer)
      .update(
        { _id: offer._id, status: offer.status, version: offer.version },
        { $set: changesBy(entry, offer), $inc: { version: 1 } },
      );
    if (!moved) throw offerChanged();
    await this.report(moved, entry, author.actor);
    return moved;
  }

  /** Tells everyone of the entry that an offer has just been stored with. */
  async report(offer: OfferRecord, entry: HistoryEntry, actor: Actor): Promise<void> {
    const [action, detail] = auditedAs(offer, entry, actor);
    const { businessId } = offer;
    await this.audit.record(actor, { action, record: auditRecordOf(offer), businessId, detail });
    await this.activity.moved(offer, entry);
    await this.mail.moved(offer, entry);
    this.announce(offer);
  }

  announce(offer: OfferRecord): void {
    this.transactions.afterCommit(() => this.realtime.announceOffer(this.offers.toWire(offer)));
  }
}
