import { DAY_MS, type Events } from '@forecourt/contracts';
import { OnEvent, RateLimiter, Transactions, storedIn } from '@forecourt/platform';
import { Controller } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from '../core/dealership.records';
import { Notifier } from '../dealerships/notifier';
import { Payers } from '../dealerships/payers';
import { billingMail } from './billing-mail';
import { feedFailingMail, takedownMail } from './inventory-mail';

const ONCE_A_MONTH = { max: 1, windowMs: 30 * DAY_MS };

/** The latest takedown decision that was mailed, under the vehicle's id. */
@Schema(storedIn('takedownNotices'))
export class TakedownNotice {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Number, required: true }) version!: number;
}

/** Sends mail for the other services, which know no addresses. A repeated event sends none. */
@Controller()
export class NoticesInternalController {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(TakedownNotice.name) private readonly takedowns: Model<TakedownNotice>,
    private readonly payers: Payers,
    private readonly notifier: Notifier,
    private readonly limiter: RateLimiter,
    private readonly transactions: Transactions,
  ) {}

  @OnEvent('billingNotice')
  onBillingNotice(notice: Events['billingNotice']): Promise<void> {
    return this.transactions.run(async () => {
      const payer = await this.payers.ofAccount({ accountId: notice.businessId });
      if (!payer) return;
      const dealership = await this.markSent(payer.businessId, 'billingNoticeVersion', notice);
      if (dealership) await this.notifier.toOwners(dealership._id, billingMail(dealership, notice));
    });
  }

  @OnEvent('feedFailing')
  onFeedFailing(event: Events['feedFailing']): Promise<void> {
    return this.transactions.run(async () => {
      const dealership = await this.markSent(event.businessId, 'feedAlertVersion', event);
      if (!dealership) return;
      await this.notifier.toMembers(
        dealership._id,
        'feeds',
        feedFailingMail(dealership.name, event),
      );
    });
  }

  @OnEvent('takedown')
  onTakedown(event: Events['takedown']): Promise<void> {
    const { businessId, vehicleId, version } = event;
    return this.transactions.run(async () => {
      const earlier = await this.takedowns
        .findByIdAndUpdate(vehicleId, { $max: { version } }, { upsert: true })
        .lean();
      if (earlier && earlier.version >= version) return;
      await this.notifier.toMembers(businessId, 'vehicles:write', takedownMail(event));
    });
  }

  @OnEvent('operatorNotice')
  onOperatorNotice({ id, subject, text, path }: Events['operatorNotice']): Promise<void> {
    return this.transactions.run(async () => {
      if (!(await this.limiter.tryConsume(`operator-notice:${id}`, ONCE_A_MONTH))) return;
      const link = { label: 'Open the console', url: path };
      await this.notifier.toOperators({ subject, paragraphs: text.split('\n\n'), link });
    });
  }

  /** Returns the dealership, or null if this version or a later one has been sent. */
  private markSent(
    _id: string,
    field: 'billingNoticeVersion' | 'feedAlertVersion',
    { version }: { version: number },
  ) {
    const older = { _id, [field]: { $not: { $gte: version } } };
    return this.dealerships.findOneAndUpdate(older, { $set: { [field]: version } }).lean();
  }
}
