import { HOUR_MS, LIMITS } from '@forecourt/contracts';
import { storedIn, tooManyRequests } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { OfferRecord } from './offer.records';

const { newPerBuyerPerHour, triesPerVehicle } = LIMITS.offers;

/** One per buyer, under the buyer's id. Writing it puts their offers on all cars in one order. */
@Schema(storedIn('offerAllowances'))
export class Allowance {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: [Date] }) usedAt!: Date[];
}

@Injectable()
export class Allowances {
  constructor(@InjectModel(Allowance.name) private readonly allowances: Model<Allowance>) {}

  /** Call inside the transaction that makes the offer or enquiry, so a refused one uses nothing. */
  async use(buyerId: string): Promise<void> {
    const now = new Date();
    const stored = await this.allowances.findById(buyerId).lean();
    const recent = (stored?.usedAt ?? []).filter((at) => now.getTime() - at.getTime() < HOUR_MS);
    if (recent.length >= newPerBuyerPerHour) {
      throw tooManyRequests(
        `You can make ${newPerBuyerPerHour} offers and enquiries an hour. Try again later.`,
      );
    }
    const usedAt = [...recent, now];
    await this.allowances.updateOne({ _id: buyerId }, { $set: { usedAt } }, { upsert: true });
  }
}

/** Losing to another buyer uses no try, so that whoever is invited back can come. Nor does being ignored. */
function usesTry({ amountCents, status, history }: OfferRecord): boolean {
  const wasIgnored = status === 'expired' && history.at(-2)?.by === 'buyer';
  return amountCents !== null && !wasIgnored && !history.some(({ move }) => move === 'outbid');
}

export function assertTriesLeft(earlier: OfferRecord[]): void {
  if (earlier.filter(usesTry).length < triesPerVehicle) return;
  throw tooManyRequests(
    `You have used your ${triesPerVehicle} offers on this car. You can still write to the dealer.`,
  );
}
