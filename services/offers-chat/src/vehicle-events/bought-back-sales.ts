import type { ManualSale } from '@forecourt/contracts';
import { DealershipCollection, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** A sale that was marked by hand. Its vehicle was bought back, and so no longer records it. */
@Schema(storedIn('boughtBackSales'))
export class BoughtBackSale {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) vehicleId!: string;
  @Prop({ type: Date, required: true }) soldAt!: Date;
  @Prop({ type: Object, required: true }) sale!: ManualSale;
}

@Injectable()
export class BoughtBackSales extends DealershipCollection<BoughtBackSale> {
  constructor(@InjectModel(BoughtBackSale.name) model: Model<BoughtBackSale>) {
    super(model);
  }

  /** Safe to repeat. */
  async save(sale: ManualSale): Promise<void> {
    const soldAt = new Date(sale.soldAt);
    const _id = `${sale.vehicleId}:${soldAt.getTime()}`;
    await this.of(sale).upsert({ _id }, { $set: { vehicleId: sale.vehicleId, soldAt, sale } });
  }
}
