import {
  LISTING_REPORT_STATUSES,
  REPORT_REASONS,
  type ListingReport,
  type ListingReportFile,
  type ListingReportStatus,
  type ReportReason,
} from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

@Schema(storedIn('listingReports'))
export class ListingReportRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) vehicleId!: string;
  @Prop({ type: String, required: true }) vehicleTitle!: string;
  /** The dealership that listed the vehicle at the time. */
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) dealershipName!: string;
  @Prop({ type: Object }) buyer!: ListingReportFile['buyer'];
  @Prop({ type: String, required: true, enum: Object.keys(REPORT_REASONS) }) reason!: ReportReason;
  @Prop({ type: String }) details!: string | null;
  @Prop({ type: String, required: true, enum: LISTING_REPORT_STATUSES })
  status!: ListingReportStatus;
  @Prop({ type: Date, required: true }) createdAt!: Date;
  @Prop({ type: Date }) decidedAt!: Date | null;
}

export function toListingReport(report: ListingReportRecord): ListingReport {
  const { _id: id, vehicleId, vehicleTitle, dealershipName, reason, details, status } = report;
  const createdAt = report.createdAt.toISOString();
  return { id, vehicleId, vehicleTitle, dealershipName, reason, details, status, createdAt };
}

/** For the operators' log alone: a dealer could tell from the time who had complained. */
export const auditedPrivately = ({ vehicleId, vehicleTitle }: ListingReportRecord) => ({
  record: { id: vehicleId, label: vehicleTitle },
  businessId: null,
});
