import { LIMITS } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { RulesService } from '../rules/rules.service';
import { verdictOn } from '../rules/verdict';
import { isCurrent } from './deals';
import { BY_RULE, Moves } from './moves';
import type { Deal, HistoryEntry, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';

const isBuyersFigure = ({ by, move }: HistoryEntry) =>
  by === 'buyer' && (move === 'offer' || move === 'counter');

/** Whether a person has written to the buyer, or made any move that keeps the talk going. */
const isInPersonsHands = ({ inbox, history }: OfferRecord) =>
  inbox.repliedAt !== null ||
  history.some(({ by, automatic, move }) => by === 'business' && !automatic && move !== 'reject');

/** Each answer tells something of the rules, so they give only a few to one buyer. */
function hasProbedEnough(offers: OfferRecord[]): boolean {
  const figures = offers.flatMap(({ history }) => history.filter(isBuyersFigure));
  return figures.length > LIMITS.offers.triesPerVehicle;
}

/** Answers a buyer's figure by the dealership's private rules. It never accepts one. */
@Injectable()
export class AutomaticAnswers {
  constructor(
    private readonly offers: Offers,
    private readonly moves: Moves,
    private readonly rules: RulesService,
  ) {}

  /** Call inside the transaction of a buyer's figure. Answers the offer as it then stands. */
  async answer(offer: OfferRecord, deal: Deal, askingCents: number | null): Promise<OfferRecord> {
    const { action, amountCents, suspended, history, vehicleId, buyerId } = offer;
    if (action !== 'business' || amountCents === null || suspended) return offer;
    const verdict = verdictOn(amountCents, await this.rules.thresholdsFor(offer, askingCents));
    if (!verdict) return offer;

    const own = await this.offers.of(offer).find({ vehicleId, buyerId });
    // A person may have asked for less than the rules allow, also in a conversation that has ended.
    if (own.some(isInPersonsHands)) return offer;
    if (hasProbedEnough(own.filter((one) => isCurrent(one, deal)))) return offer;
    if (verdict.move === 'reject') return this.moves.make(offer, 'reject', BY_RULE);
    // Saying the same figure twice would only stall the talk.
    if (history.some(({ by }) => by === 'business')) return offer;
    return this.moves.make(offer, 'counter', BY_RULE, { amountCents: verdict.amountCents });
  }
}
