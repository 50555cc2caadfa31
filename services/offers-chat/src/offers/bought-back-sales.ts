import type { LotSale } from '@forecourt/contracts';
import { DealershipCollection, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** A sale that was marked by hand, and that its car has forgotten since it was bought back. */
@Schema(storedIn('boughtBackSales'))
export class BoughtBackSale {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) vehicleId!: string;
  @Prop({ type: Date }) soldAt!: Date;
  @Prop({ type: Object }) sale!: LotSale;
}

@Injectable()
export class BoughtBackSales extends DealershipCollection<BoughtBackSale> {
  constructor(@InjectModel(BoughtBackSale.name) model: Model<BoughtBackSale>) {
    super(model);
  }

  /** Safe to repeat. */
  async keep(sale: LotSale): Promise<void> {
    const soldAt = new Date(sale.soldAt);
    const _id = `${sale.vehicleId}:${soldAt.getTime()}`;
    await this.of(sale).upsert({ _id }, { $set: { vehicleId: sale.vehicleId, soldAt, sale } });
  }
}
