import type {
  ListingReport,
  ListingReportFile,
  ListingReportStatus,
  ReportReason,
} from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

@Schema(storedIn('listingReports'))
export class ListingReportRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) vehicleId!: string;
  @Prop({ type: String }) vehicleTitle!: string;
  /** The dealership that listed the car at the time. */
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) dealershipName!: string;
  @Prop({ type: Object }) buyer!: ListingReportFile['buyer'];
  @Prop({ type: String }) reason!: ReportReason;
  @Prop({ type: String }) details!: string | null;
  @Prop({ type: String }) status!: ListingReportStatus;
  @Prop({ type: Date }) createdAt!: Date;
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
