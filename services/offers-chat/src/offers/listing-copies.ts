import type { Listing, ListingSnapshot, VehicleForOffer } from '@forecourt/contracts';
import { InternalClient, isDuplicateKey, log, storedIn, waitAtMost } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** An offer does not fail, or wait for long, because photo storage does. */
const COVER_WAIT_MS = 1000;

/** Never changed. All offers on one version of a car share it. */
@Schema(storedIn('listingCopies'))
export class ListingCopy {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Object }) listing!: ListingSnapshot;
}

/** Keeps a listing as its buyer saw it, since the dealer may edit it before any dispute. */
@Injectable()
export class ListingCopies {
  constructor(
    @InjectModel(ListingCopy.name) private readonly copies: Model<ListingCopy>,
    private readonly internal: InternalClient,
  ) {}

  /** Answers the copy's id. */
  async keep({ listing, version }: VehicleForOffer): Promise<string> {
    const car: Omit<Listing, 'dealership'> & { dealership?: unknown } = { ...listing };
    delete car.dealership;
    const _id = `${car.id}:${version}`;
    if (await this.copies.exists({ _id })) return _id;
    const coverCopy = car.photoCount > 0 ? await this.copyCover(car.businessId, car.id) : null;
    await this.copies.create({ _id, listing: { ...car, coverCopy } }).catch((error: unknown) => {
      if (!isDuplicateKey(error)) throw error;
    });
    return _id;
  }

  async find(listingId: string | null): Promise<ListingSnapshot | null> {
    if (!listingId) return null;
    return (await this.copies.findById(listingId).lean())?.listing ?? null;
  }

  private copyCover(businessId: string, vehicleId: string): Promise<string | null> {
    const copy = this.internal
      .call('copyCover', { businessId, vehicleId })
      .catch((err: unknown) => {
        log.warn({ err }, 'A listing is kept without a copy of its cover');
        return null;
      });
    return waitAtMost(COVER_WAIT_MS, copy, () => null);
  }
}
