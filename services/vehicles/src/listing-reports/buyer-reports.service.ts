import {
  DAY_MS,
  EXPORT_PAGE,
  LIMITS,
  type BuyerCaller,
  type ExportPage,
  type ListingReport,
} from '@forecourt/contracts';
import {
  AuditTrail,
  ErasedBuyers,
  InternalServer,
  Transactions,
  conflict,
  invalid,
  newId,
  notFound,
  tooManyRequests,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ShownVehicles } from '../core/shown-vehicles';
import type { NewReportBody } from './listing-report.inputs';
import { ListingReportRecord, auditedPrivately, toListingReport } from './listing-report.record';

/** A buyer's own reports: making one, exporting them and erasing them. */
@Injectable()
export class BuyerReportsService {
  constructor(
    @InjectModel(ListingReportRecord.name) private readonly reports: Model<ListingReportRecord>,
    private readonly shownVehicles: ShownVehicles,
    private readonly fence: ErasedBuyers,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    internal: InternalServer,
  ) {
    internal.answer('reportsOfBuyer', (page) => this.export(page));
    internal.on('buyerErased', ({ buyerId }) => this.erase(buyerId));
  }

  async make(caller: BuyerCaller, body: NewReportBody): Promise<ListingReport> {
    const { buyerId, fullName, email } = caller;
    const { vehicleId, reason, details = null } = body;
    if (reason === 'other' && !details)
      throw invalid({ details: 'Say what is wrong with the listing.' });

    return this.transactions.runSerialized(buyerId, async () => {
      // It also puts one buyer's reports in order, so that none slips past the checks below.
      await this.fence.assertNotErased(buyerId);
      const shown = await this.shownVehicles.find(vehicleId);
      if (!shown) throw notFound('car');
      await this.assertMayReport(buyerId, vehicleId);

      const report: ListingReportRecord = {
        _id: newId(),
        vehicleId,
        vehicleTitle: shown.vehicle.title,
        businessId: shown.vehicle.businessId,
        dealershipName: shown.dealership.name,
        buyer: { id: buyerId, fullName, email },
        reason,
        details,
        status: 'open',
        createdAt: new Date(),
        decidedAt: null,
      };
      await this.reports.create(report);
      await this.audit.record(caller, { action: 'vehicle.reported', ...auditedPrivately(report) });
      return toListingReport(report);
    });
  }

  private async assertMayReport(buyerId: string, vehicleId: string): Promise<void> {
    const own = { 'buyer.id': buyerId };
    if (await this.reports.exists({ ...own, vehicleId, status: 'open' })) {
      throw conflict(
        'already_reported',
        'You have already reported this listing. The operator will look at it.',
      );
    }
    const limit = LIMITS.listingReportsPerBuyerPerDay;
    const createdAt = { $gt: new Date(Date.now() - DAY_MS) };
    if ((await this.reports.countDocuments({ ...own, createdAt })) >= limit) {
      throw tooManyRequests(`You can report ${limit} listings a day. Try again tomorrow.`);
    }
  }

  private async export({ buyerId, after }: ExportPage): Promise<ListingReport[]> {
    const reports = await this.reports
      .find({ 'buyer.id': buyerId, _id: { $gt: after } })
      .sort({ _id: 1 })
      .limit(EXPORT_PAGE)
      .lean();
    return reports.map(toListingReport);
  }

  /** The report itself stays, since the listing may still need looking at. */
  private async erase(buyerId: string): Promise<void> {
    await this.fence.markErased(buyerId);
    await this.reports.updateMany(
      { 'buyer.id': buyerId },
      { $set: { buyer: null, details: null } },
    );
  }
}
