import { LIMITS, type ViewRow } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { mongo, type Model } from 'mongoose';
import { unknownTimeZone } from './day-range';
import { assertWithinLimit, type ReportScope } from './report-scope';
import { View } from './views.service';

type Counted = Omit<ViewRow, 'id' | 'dealershipName'>;

export type ViewGrain = ('day' | 'vehicleId')[];

/** MongoDB has its own list of time zones, which may be older than Node's. */
const UNKNOWN_ZONE = 40485;

@Injectable()
export class ViewRows {
  constructor(@InjectModel(View.name) private readonly views: Model<View>) {}

  /**
   * A year has too many rows of a vehicle and a day to read for a total, so a coarser `grain` has
   * MongoDB add them up. A field outside the grain is then that of the latest view.
   */
  async read(scope: ReportScope, grain: ViewGrain = ['day', 'vehicleId']): Promise<ViewRow[]> {
    if (scope.query.person) return [];
    const { from, to, timeZone: timezone, padded: roughly } = scope.range;
    const key = ['businessId', ...grain].map((field) => `$${field}`);
    const counted = await this.views
      .aggregate<Counted & { _id: string[] }>([
        { $match: { ...scope.owned, at: roughly } },
        { $sort: { at: 1 } },
        { $set: { day: { $dateToString: { date: '$at', format: '%Y-%m-%d', timezone } } } },
        { $match: { day: { $gte: from, $lte: to } } },
        {
          $group: {
            _id: key,
            businessId: { $last: '$businessId' },
            vehicleId: { $last: '$vehicleId' },
            vehicleTitle: { $last: '$vehicleTitle' },
            day: { $last: '$day' },
            views: { $sum: 1 },
          },
        },
        { $limit: LIMITS.reportViewRows + 1 },
      ])
      .catch((error: unknown) => {
        const isZone = error instanceof mongo.MongoServerError && error.code === UNKNOWN_ZONE;
        throw isZone ? unknownTimeZone() : error;
      });
    assertWithinLimit(counted.length, LIMITS.reportViewRows);
    return counted.map(({ _id, ...row }) => ({
      id: _id.join('-'),
      ...row,
      ...scope.dealership(row.businessId),
    }));
  }
}
