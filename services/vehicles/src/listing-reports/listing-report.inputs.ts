import {
  LIMITS,
  LISTING_REPORT_STATUSES,
  REPORT_REASONS,
  type ListingReportStatus,
  type ReportReason,
} from '@forecourt/contracts';
import { Flag, IdFilter, OneOf, RecordId, Text, newestFirst } from '@forecourt/platform';

export class ReportPath {
  @RecordId() reportId!: string;
}

export class NewReportBody {
  @RecordId() vehicleId!: string;

  @OneOf(Object.keys(REPORT_REASONS), { missing: 'Choose what is wrong with the listing.' })
  reason!: ReportReason;

  @Text({
    optional: true,
    example: 'The photos show another car.',
    max: LIMITS.message,
    about: 'Required when the reason is `other`',
  })
  details?: string;
}

export class TakedownBody {
  @Text({
    example: 'The photos belong to another dealership.',
    max: LIMITS.message,
    missing: 'Write the reason. The dealer reads it.',
  })
  reason!: string;
}

export class ReportFilter extends IdFilter {
  @OneOf(LISTING_REPORT_STATUSES, { optional: true }) status?: ListingReportStatus;
  @Flag({ optional: true, about: 'Whether it has any status but `open`' }) decided?: boolean;
  @RecordId({ optional: true }) vehicleId?: string;
}

export const REPORT_LIST = newestFirst(ReportFilter);
