import { fromCents, toCents, type Plan } from '@forecourt/contracts';
import { InternalServer, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

@Schema(storedIn('plans'))
export class PlanRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) name!: string;
  @Prop({ type: Number }) amountCents!: number;
  @Prop({ type: String }) currency!: string;
  @Prop({ type: String }) interval!: Plan['interval'];
}

@Injectable()
export class PlansService {
  constructor(
    @InjectModel(PlanRecord.name) private readonly plans: Model<PlanRecord>,
    internal: InternalServer,
  ) {
    internal.answer('savePlan', (plan) => this.save(plan));
  }

  async list(): Promise<Plan[]> {
    const plans = await this.plans.find().sort({ amountCents: 1 }).lean();
    return plans.map(({ _id, name, amountCents, currency, interval }) => ({
      id: _id,
      name,
      amount: fromCents(amountCents),
      currency,
      interval,
    }));
  }

  private async save({ id, name, amount, currency, interval }: Plan): Promise<null> {
    const plan = { name, amountCents: toCents(amount), currency, interval };
    await this.plans.updateOne({ _id: id }, { $set: plan }, { upsert: true });
    return null;
  }
}
