import type {
  Condition,
  Odometer,
  SellingStatus,
  TitleStatus,
  VehicleDetails,
} from '@forecourt/contracts';
import { newId, storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Photo } from '../photos/photo';
import { searchTermsOf } from './search-terms';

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
  @Prop({ type: [String] }) searchTerms!: string[];

  @Prop({ type: Boolean }) enabled!: boolean;
  @Prop({ type: String }) archivedBy!: 'feed' | 'dealer' | null;
  @Prop({ type: Date }) listedAt!: Date;
  @Prop({ type: [String] }) auctionIds!: string[];
  @Prop({ type: String }) sellingStatus!: SellingStatus;
  @Prop({ type: Number }) soldPriceCents!: number | null;
  @Prop({ type: Date }) soldAt!: Date | null;
  @Prop({ type: String }) heldByOfferId!: string | null;
  /** The latest accept that has been answered, so that a late copy of it changes nothing. */
  @Prop({ type: Number }) holdAttempt!: number;
  @Prop({ type: Number }) numberOfOffers!: number;
  @Prop({ type: Number }) dealVersion!: number;

  @Prop({ type: String }) feedId!: string | null;
  @Prop({ type: String }) feedKey!: string | null;
  /** Of the feed's last row for this car. An equal hash means there is nothing to write. */
  @Prop({ type: String }) feedHash!: string | null;
  /** What the dealer typed, which a feed may not overwrite. */
  @Prop({ type: [String] }) lockedFields!: (keyof VehicleContent)[];

  @Prop({ type: Number }) version!: number;
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) updatedAt!: Date;
}

/** The fields that follow from the content, to be written whenever it is. */
export function derivedFrom(content: VehicleContent) {
  return { photoCount: content.photos.length, searchTerms: searchTermsOf(content) };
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
    feedId: null,
    feedKey: null,
    feedHash: null,
    lockedFields: [],
    version: 1,
    createdAt: now,
    updatedAt: now,
  };
}

/** Cars that buyers may see, if their dealership is listed. */
export const SHOWN = { enabled: true, archivedBy: null } as const;

export const FOR_SALE = { ...SHOWN, sellingStatus: 'available' } as const;
