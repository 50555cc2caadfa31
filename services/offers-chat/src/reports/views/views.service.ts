import { DAY_MS } from '@forecourt/contracts';
import { OnCall, SecretBox, Transactions, newId, type CallInput } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { RecentViewer, View } from './view.records';

/** Several people may share an address, but anyone can make up browser names. */
const BROWSERS_PER_NETWORK = 5;

@Injectable()
export class ViewsService {
  constructor(
    @InjectModel(View.name) private readonly views: Model<View>,
    @InjectModel(RecentViewer.name) private readonly viewers: Model<RecentViewer>,
    private readonly transactions: Transactions,
    private readonly secrets: SecretBox,
  ) {}

  /** Once in any 24 hours, which is at most once a day in the time zone of every reader. */
  @OnCall('countView')
  async count(view: CallInput<'countView'>): Promise<null> {
    const { businessId, vehicleId, vehicleTitle, at: seenAt, ...visitor } = view;
    const network = this.secrets.digest(`view ${vehicleId} ${visitor.network}`);
    const _id = this.secrets.digest(`${network} ${visitor.browser}`);

    await this.transactions.runSerialized(network, async () => {
      const at = new Date(seenAt ?? Date.now());
      const recent = await this.viewers.find({ network, until: { $gt: at } }).lean();
      if (recent.length >= BROWSERS_PER_NETWORK || recent.some((viewer) => viewer._id === _id))
        return;

      const until = new Date(at.getTime() + DAY_MS);
      await this.viewers.updateOne({ _id }, { $set: { network, until } }, { upsert: true });
      await this.views.create({ _id: newId(), businessId, vehicleId, vehicleTitle, at });
    });
    return null;
  }
}
