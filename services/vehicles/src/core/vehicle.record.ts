import {
  LIMITS,
  odometerIn,
  type Condition,
  type LotSale,
  type Odometer,
  type SellingStatus,
  type TitleStatus,
  type VehicleDetails,
} from '@forecourt/contracts';
import { newId, storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import { isDeepStrictEqual } from 'node:util';
import { photosDueAt } from './photos/links-to-copy';
import type { Photo } from './photos/photo';
import { makeKeyOf, searchTextOf } from './search-text';

/** What a dealer types or a feed supplies. */
export interface VehicleContent extends VehicleDetails {
  priceCents: number | null;
  currency: string;
  photos: Photo[];
}

export interface PricePoint {
  priceCents: number | null;
  at: Date;
}

export interface Takedown {
  reason: string;
  at: Date;
  /** The VIN that it had, which its dealership may give to no other car meanwhile. */
  vin: string | null;
  wasEnabled: boolean;
}

@Schema(storedIn('vehicles'))
export class VehicleRecord implements VehicleContent {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;

  @Prop({ type: String }) title!: string;
  @Prop({ type: String }) vin!: string | null;
  @Prop({ type: String }) stockNumber!: string | null;
  @Prop({ type: Number }) year!: number | null;
  @Prop({ type: String }) make!: string | null;
  @Prop({ type: String }) model!: string | null;
  @Prop({ type: String }) trim!: string | null;
  @Prop({ type: String }) condition!: Condition | null;
  @Prop({ type: Object }) odometer!: Odometer | null;
  @Prop({ type: String }) bodyStyle!: string | null;
  @Prop({ type: String }) madeIn!: string | null;
  @Prop({ type: String }) driveType!: string | null;
  @Prop({ type: String }) driveTrain!: string | null;
  @Prop({ type: String }) interior!: string | null;
  @Prop({ type: String }) exterior!: string | null;
  @Prop({ type: String }) transmission!: string | null;
  @Prop({ type: String }) engine!: string | null;
  @Prop({ type: String }) fuelType!: string | null;
  @Prop({ type: Number }) mileageCity!: number | null;
  @Prop({ type: Number }) mileageHighway!: number | null;
  @Prop({ type: String }) description!: string | null;
  @Prop({ type: String }) knownIssues!: string | null;
  @Prop({ type: Number }) priceCents!: number | null;
  @Prop({ type: Number }) priceMaxCents!: number | null;
  @Prop({ type: String }) currency!: string;
  @Prop({ type: Object }) priceHistory!: PricePoint[];
  @Prop({ type: String }) titleStatus!: TitleStatus | null;
  @Prop({ type: Object }) photos!: Photo[];
  /** Kept beside the photos, because lists load only the cover. */
  @Prop({ type: Number }) photoCount!: number;
  /** When the mirror should next look at its linked photos. Null if there is nothing to copy. */
  @Prop({ type: Date }) photosDueAt!: Date | null;
  @Prop({ type: String }) searchText!: string;
  @Prop({ type: String }) makeKey!: string | null;
  @Prop({ type: Number }) odometerKm!: number | null;

  @Prop({ type: Boolean }) enabled!: boolean;
  /** The operator's. While it stands, `enabled` is false, so no public query has to know of it. */
  @Prop({ type: Object }) takedown?: Takedown | null;
  @Prop({ type: String }) archivedBy!: 'feed' | 'dealer' | null;
  @Prop({ type: Date }) listedAt!: Date;
  @Prop({ type: [String] }) auctionIds!: string[];
  @Prop({ type: String }) sellingStatus!: SellingStatus;
  @Prop({ type: Number }) soldPriceCents!: number | null;
  @Prop({ type: Date }) soldAt!: Date | null;
  @Prop({ type: String }) heldByOfferId!: string | null;
  /** Whose hold a deletion or takedown ended. Word that its deal had just closed may still come. */
  @Prop({ type: String }) lapsedOfferId?: string | null;
  /** The latest accept that has been answered, so that a late copy of it changes nothing. */
  @Prop({ type: Number }) holdAttempt!: number;
  @Prop({ type: Number }) numberOfOffers!: number;
  @Prop({ type: Number }) dealVersion!: number;
  /** Each offer draws a ticket here before it is made, so the car knows of it at once. */
  @Prop({ type: Number }) lastTicket!: number;
  /** Offers with a lower ticket are over, whether or not offers-chat has heard yet. */
  @Prop({ type: Number }) offersFrom!: number;

  @Prop({ type: String }) feedId!: string | null;
  @Prop({ type: String }) feedKey!: string | null;
  /**
   * Of the feed's last row for this car. An equal hash means there is nothing to write. Null once
   * the dealer has brought the car back: the feed may not archive it until it has listed it again.
   */
  @Prop({ type: String }) feedHash!: string | null;
  /** Set while the feed no longer lists it and an accepted offer keeps it from being archived. */
  @Prop({ type: Date }) leftFeedAt!: Date | null;
  /** What the dealer typed, which a feed may not overwrite. */
  @Prop({ type: [String] }) lockedFields!: (keyof VehicleContent)[];

  /** Recognises a resend of the form that made it. */
  @Prop({ type: Object }) submission!: { clientId: string; digest: string } | null;

  @Prop({ type: Number }) version!: number;
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) updatedAt!: Date;
}

/** The fields that follow from the content, to be written whenever it is. */
export function derivedFrom(content: VehicleContent) {
  return {
    photoCount: content.photos.length,
    photosDueAt: photosDueAt(content.photos),
    searchText: searchTextOf(content),
    makeKey: content.make && makeKeyOf(content.make),
    odometerKm: content.odometer && odometerIn('km', content.odometer),
  };
}

/** What has to be written to give a car this content. Empty if it has it already. */
export function contentChanges(
  car: VehicleRecord,
  content: Partial<VehicleContent>,
): Partial<VehicleRecord> {
  const next = { ...car, ...content };
  const { photosDueAt, ...derived } = derivedFrom(next);
  const changes = differing<VehicleRecord>(car, { ...content, ...derived });
  // The mirror moves this date without a new version, so it goes with the photos and only with them.
  if (changes.photos) changes.photosDueAt = photosDueAt;
  if (next.priceCents === car.priceCents) return changes;
  const history = [...car.priceHistory, { priceCents: next.priceCents, at: new Date() }];
  return { ...changes, priceHistory: history.slice(-LIMITS.priceHistory) };
}

export function differing<Stored extends object>(
  stored: Stored,
  wanted: Partial<Stored>,
): Partial<Stored> {
  const entries = Object.entries(wanted).filter(
    ([field, value]) => !isDeepStrictEqual(stored[field as keyof Stored], value),
  );
  return Object.fromEntries(entries) as Partial<Stored>;
}

export function newVehicle(content: VehicleContent): Omit<VehicleRecord, 'businessId'> {
  const now = new Date();
  return {
    _id: newId(),
    ...content,
    ...derivedFrom(content),
    priceMaxCents: null,
    priceHistory: [{ priceCents: content.priceCents, at: now }],
    titleStatus: null,
    enabled: true,
    archivedBy: null,
    listedAt: now,
    auctionIds: [],
    sellingStatus: 'available',
    soldPriceCents: null,
    soldAt: null,
    heldByOfferId: null,
    holdAttempt: 0,
    numberOfOffers: 0,
    dealVersion: 0,
    lastTicket: 0,
    offersFrom: 0,
    feedId: null,
    feedKey: null,
    feedHash: null,
    leftFeedAt: null,
    lockedFields: [],
    submission: null,
    version: 1,
    createdAt: now,
    updatedAt: now,
  };
}

export function toLotSale(car: VehicleRecord & { soldAt: Date }): LotSale {
  const { _id: vehicleId, businessId, title, priceCents, soldPriceCents, currency } = car;
  const soldAt = car.soldAt.toISOString();
  return { businessId, vehicleId, title, priceCents, soldPriceCents, currency, soldAt };
}

/** As a `feedHash`, it equals no row's, so that the next run gives the car the feed's values. */
export const STALE_HASH = 'stale';

/** Cars that buyers may see, if their dealership is listed. */
export const SHOWN = { enabled: true, archivedBy: null } as const;

export const FOR_SALE = { ...SHOWN, sellingStatus: 'available' } as const;

export const hasOfferHistory = (car: VehicleRecord) => car.lastTicket > 0 || car.numberOfOffers > 0;
