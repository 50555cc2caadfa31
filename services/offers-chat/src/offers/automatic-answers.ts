import { LIMITS } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { RulesService } from '../rules/rules.service';
import { verdictOn } from '../rules/verdict';
import { currentOn } from './deals';
import { BY_RULE, Moves } from './moves';
import type { Deal, HistoryEntry, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';

const isBuyersFigure = ({ by, move }: HistoryEntry) =>
  by === 'buyer' && (move === 'offer' || move === 'counter');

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
    const { action, amountCents, suspended, history } = offer;
    if (action !== 'business' || amountCents === null || suspended) return offer;
    const answers = history.filter(({ by }) => by === 'business');
    // A person may have gone below the rules, which must not then overrule them.
    if (answers.some(({ automatic }) => !automatic)) return offer;

    const verdict = verdictOn(amountCents, await this.rules.thresholdsFor(offer, askingCents));
    if (!verdict || (await this.hasProbedEnough(offer, deal))) return offer;
    if (verdict.move === 'reject') return this.moves.make(offer, 'reject', BY_RULE);
    // Saying the same figure twice would only stall the talk.
    if (answers.length > 0) return offer;
    return this.moves.make(offer, 'counter', BY_RULE, { amountCents: verdict.amountCents });
  }

  /** Each answer tells something of the rules, so they give only a few to one buyer. */
  private async hasProbedEnough(offer: OfferRecord, deal: Deal): Promise<boolean> {
    const own = await this.offers.of(offer).find({ ...currentOn(deal), buyerId: offer.buyerId });
    const figures = own.flatMap(({ history }) => history.filter(isBuyersFigure));
    return figures.length > LIMITS.offers.triesPerCar;
  }
}
