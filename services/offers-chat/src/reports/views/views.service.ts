import { DAY_MS, type InternalCalls } from '@forecourt/contracts';
import { InternalServer, SecretBox, Transactions, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { View, Visit } from './view.records';

/** People do share an address, but a browser's name is also free to invent. */
const BROWSERS_PER_NETWORK = 5;

@Injectable()
export class ViewsService {
  constructor(
    @InjectModel(View.name) private readonly views: Model<View>,
    @InjectModel(Visit.name) private readonly visits: Model<Visit>,
    private readonly transactions: Transactions,
    private readonly secrets: SecretBox,
    internal: InternalServer,
  ) {
    internal.answer('countView', (view) => this.count(view).then(() => null));
  }

  /** Once in any 24 hours, which is at most once a day in the time zone of every reader. */
  private async count(view: InternalCalls['countView']['input']): Promise<void> {
    const { businessId, vehicleId, vehicleTitle, at: seenAt, ...visitor } = view;
    const network = this.secrets.digest(`view ${vehicleId} ${visitor.network}`);
    const _id = this.secrets.digest(`${network} ${visitor.browser}`);

    await this.transactions.runSerialized(network, async () => {
      const at = new Date(seenAt ?? Date.now());
      const recent = await this.visits.find({ network, until: { $gt: at } }).lean();
      if (recent.length >= BROWSERS_PER_NETWORK || recent.some((visit) => visit._id === _id))
        return;

      const until = new Date(at.getTime() + DAY_MS);
      await this.visits.updateOne({ _id }, { $set: { network, until } }, { upsert: true });
      await this.views.create({ _id: newId(), businessId, vehicleId, vehicleTitle, at });
    });
  }
}
