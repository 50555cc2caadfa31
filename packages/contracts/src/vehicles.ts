import type { DealershipContact } from './accounts';
import type { Odometer } from './quantities';

export const SELLING_STATUSES = ['available', 'pending', 'sold'] as const;
export type SellingStatus = (typeof SELLING_STATUSES)[number];

export const CONDITIONS = ['new', 'used', 'certified'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Picture {
  image: { url: string; key: string };
  avatar: { url: string; key: string };
}

/** What describes a car, the same in storage and on `/api/v1`. An unknown value is null. */
export interface VehicleDetails {
  title: string;
  vin: string | null;
  stockNumber: string | null;
  year: number | null;
  make: string | null;
  model: string | null;
  trim: string | null;
  condition: Condition | null;
  odometer: Odometer | null;
  bodyStyle: string | null;
  madeIn: string | null;
  driveType: string | null;
  driveTrain: string | null;
  interior: string | null;
  exterior: string | null;
  transmission: string | null;
  engine: string | null;
  fuelType: string | null;
  mileageCity: number | null;
  mileageHighway: number | null;
  description: string | null;
  knownIssues: string | null;
}

interface PublicVehicle extends VehicleDetails {
  id: string;
  businessId: string;
  /** The asking price. Null means "Call for price". */
  price: number | null;
  currency: string;
  pictures: Picture[];
  photoCount: number;
  sellingStatus: SellingStatus;
  createdAt: string;
}

/** A car as its dealership sees it. */
export interface Vehicle extends PublicVehicle {
  priceMax: number | null;
  enabled: boolean;
  archived: boolean;
  source: 'feed' | 'manual';
  numberOfOffers: number;
  version: number;
  updatedAt: string;
}

/** In a list, a car has no description and only its cover among `pictures`. */
export type VehicleRow = Omit<Vehicle, 'description'>;
export type ListingRow = Omit<Listing, 'description'>;

/** A car as buyers see it. */
export interface Listing extends PublicVehicle {
  dealership: DealershipContact;
}
