import { DAY_MS } from '@forecourt/contracts';
import {
  OnCall,
  SecretBox,
  Transactions,
  newId,
  storedIn,
  type CallInput,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** One counted look at a vehicle. It says nothing of who looked. */
@Schema(storedIn('views'))
export class View {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) vehicleId!: string;
  @Prop({ type: String }) vehicleTitle!: string;
  @Prop({ type: Date, required: true }) at!: Date;
}

/** Keeps a visitor from being counted again on one vehicle. MongoDB erases it when it has run out. */
@Schema(storedIn('visits'))
export class RecentViewer {
  /** A keyed digest of the vehicle, the network and the browser. */
  @Prop({ type: String, required: true }) _id!: string;
  /** A keyed digest of the vehicle and the network. */
  @Prop({ type: String, required: true }) network!: string;
  @Prop({ type: Date, required: true }) until!: Date;
}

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
