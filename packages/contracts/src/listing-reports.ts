import type { Listing } from './vehicles';

/** Why a buyer reports a listing, in the words that they choose from. */
export const REPORT_REASONS = {
  fraud: 'It looks like a scam',
  misleading: 'The price, photos or details are misleading',
  unavailable: 'The car is not really for sale',
  offensive: 'It is offensive',
  other: 'Something else',
} as const;
export type ReportReason = keyof typeof REPORT_REASONS;

export const LISTING_REPORT_STATUSES = ['open', 'dismissed', 'takenDown', 'reinstated'] as const;
export type ListingReportStatus = (typeof LISTING_REPORT_STATUSES)[number];

/** A report as its buyer sees it. */
export interface ListingReport {
  id: string;
  vehicleId: string;
  /** As it stood when the report was made. */
  vehicleTitle: string;
  dealershipName: string;
  reason: ReportReason;
  details: string | null;
  status: ListingReportStatus;
  createdAt: string;
}

export interface ReportedCar extends Pick<
  Listing,
  'title' | 'vin' | 'price' | 'currency' | 'description'
> {
  photoUrl: string | null;
  /** Neither disabled nor archived. */
  isShown: boolean;
  takedownReason: string | null;
}

/** What the operator judges a report by. The dealership sees none of it. */
export interface ListingReportFile extends ListingReport {
  businessId: string;
  /** Null once they have deleted their account. */
  buyer: { id: string; fullName: string; email: string } | null;
  /** As it stands now. Null if its dealer has removed it altogether. */
  car: ReportedCar | null;
  decidedAt: string | null;
}

export interface ListingReportWireTypes {
  ListingReport: ListingReport;
  ListingReportFile: ListingReportFile;
}
