import { LIMITS } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { isCurrent, type Deal } from '../core/deals';
import { BY_RULE } from '../core/offer-changes';
import { OfferWriter } from '../core/offer-writer';
import type { HistoryEntry, OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { RulesService } from './rules.service';
import { verdictOn } from './verdict';

const isBuyersBid = ({ by, move }: HistoryEntry) =>
  by === 'buyer' && (move === 'offer' || move === 'counter');

/** Whether a person has written to the buyer, or made any move that keeps the negotiation going. */
const isHandledByStaff = ({ inbox, history }: OfferRecord) =>
  inbox.repliedAt !== null ||
  history.some(({ by, automatic, move }) => by === 'business' && !automatic && move !== 'reject');

/** Each response reveals something about the rules, so one buyer gets only a few. */
function hasUsedAllBids(offers: OfferRecord[]): boolean {
  const bids = offers.flatMap(({ history }) => history.filter(isBuyersBid));
  return bids.length > LIMITS.offers.triesPerVehicle;
}

/** Answers a buyer's bid by the dealership's private rules. It never accepts one. */
@Injectable()
export class AutomaticResponses {
  constructor(
    private readonly offers: Offers,
    private readonly writer: OfferWriter,
    private readonly rules: RulesService,
  ) {}

  /** Call inside the transaction of a buyer's bid. Returns the offer as it then stands. */
  async respond(offer: OfferRecord, deal: Deal, askingCents: number | null): Promise<OfferRecord> {
    const { action, amountCents, suspended, history, vehicleId, buyerId } = offer;
    if (action !== 'business' || amountCents === null || suspended) return offer;
    const verdict = verdictOn(amountCents, await this.rules.thresholdsFor(offer, askingCents));
    if (!verdict) return offer;

    const own = await this.offers.of(offer).find({ vehicleId, buyerId });
    // A person may have asked for less than the rules allow, also in a conversation that has ended.
    if (own.some(isHandledByStaff)) return offer;
    if (hasUsedAllBids(own.filter((one) => isCurrent(one, deal)))) return offer;
    if (verdict.move === 'reject') return this.writer.move(offer, 'reject', BY_RULE);
    // Repeating the same counter would only stall the negotiation.
    if (history.some(({ by }) => by === 'business')) return offer;
    return this.writer.move(offer, 'counter', BY_RULE, { amountCents: verdict.amountCents });
  }
}
