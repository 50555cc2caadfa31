import type { DealershipContact } from '@forecourt/contracts';
import { InternalServer, keepNewest, storedIn, withModels } from '@forecourt/platform';
import { Injectable, Module } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

@Schema(storedIn('dealerships'))
export class DealershipSummary {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Number }) version!: number;
  @Prop({ type: Boolean }) listed!: boolean;
  @Prop({ type: Object }) contact!: DealershipContact;
}

/** The local copy of what auth says about each dealership. One that is missing is hidden. */
@Injectable()
export class DealershipSummaries {
  constructor(
    @InjectModel(DealershipSummary.name) private readonly summaries: Model<DealershipSummary>,
    internal: InternalServer,
  ) {
    internal.on('dealership', ({ businessId, version, listed, ...contact }) =>
      keepNewest(this.summaries, { _id: businessId, version, listed, contact }),
    );
  }

  /** The dealerships whose cars buyers may see, by id. */
  async listed(onlyId?: string): Promise<Map<string, DealershipContact>> {
    const summaries = await this.summaries
      .find({ listed: true, ...(onlyId && { _id: onlyId }) })
      .lean();
    return new Map(summaries.map(({ _id, contact }) => [_id, contact]));
  }

  async contactIfListed(businessId: string): Promise<DealershipContact | undefined> {
    return (await this.listed(businessId)).get(businessId);
  }
}

@Module({
  imports: [withModels(DealershipSummary)],
  providers: [DealershipSummaries],
  exports: [DealershipSummaries],
})
export class DealershipSummariesModule {}
