export const SYNDICATION_PATH = '/api/v1/syndication';

export const AD_CHANNELS = ['meta', 'google'] as const;
export type AdChannel = (typeof AD_CHANNELS)[number];

export const STORE_CODE_PATTERN = /^[a-z\d][\w-]{0,63}$/i;

/** What the advertisers ask about a dealership, beyond its profile. */
export interface AdDetails {
  /** The dealership's code in its Google Business Profile. Empty until the dealer gives it. */
  storeCode: string;
  /** Meta wants the address in parts. */
  street: string;
  city: string;
  region: string;
  postalCode: string;
  country: string;
}

export interface AdFeed {
  /** Null while the feeds are off. */
  url: string | null;
  included: number;
  leftOut: number;
}

export interface Syndication {
  /** The `url` of each of `feeds`. */
  metaUrl: string | null;
  googleUrl: string | null;
  feeds: { meta: AdFeed; google: AdFeed };
  /** Until the dealer saves them, these are read from the profile, and parts may be empty. */
  details: AdDetails;
}

/** A car in stock that a feed does not hold. */
export interface LeftOutCar {
  id: string;
  title: string;
  stockNumber: string | null;
  reasons: { code: string; message: string }[];
}

export interface SyndicationWireTypes {
  LeftOutCar: LeftOutCar;
  Syndication: Syndication;
}
