import { PLAN_INTERVALS, PLAN_MARK, fromCents, type Plan } from '@forecourt/contracts';
import { OnCall, invalid, storedIn, timeLeftMs, waitAtMost } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { isDeepStrictEqual } from 'node:util';
import type Stripe from 'stripe';
import { FULL_PAGES, StripeApi, listAll } from '../stripe/stripe-api';
import { explainStripe } from '../stripe/stripe-errors';

/** The last list that Stripe gave, for when it cannot be asked. */
@Schema(storedIn('plans'))
export class PlanRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) name!: string;
  @Prop({ type: Number, required: true }) amountCents!: number;
  @Prop({ type: String, required: true }) currency!: string;
  @Prop({ type: String, required: true, enum: PLAN_INTERVALS }) interval!: Plan['interval'];
}

const STARTER_PLANS = [
  { key: 'forecourt_monthly', name: 'Monthly', cents: 9900, interval: 'month' },
  { key: 'forecourt_yearly', name: 'Yearly', cents: 99_000, interval: 'year' },
] as const;

const cheapestFirst = (one: PlanRecord, other: PlanRecord) =>
  one.amountCents - other.amountCents || one._id.localeCompare(other._id);

/** Plans are the prices of those products in the Stripe account that are marked as ours. */
@Injectable()
export class PlansService {
  constructor(
    @InjectModel(PlanRecord.name) private readonly plans: Model<PlanRecord>,
    private readonly stripe: StripeApi,
  ) {}

  async list(): Promise<Plan[]> {
    const stored = (await this.plans.find().lean()).sort(cheapestFirst);
    const asked = this.fromStripe().catch(() => stored);
    const current = await waitAtMost(timeLeftMs() / 2, asked, () => stored);
    if (!isDeepStrictEqual(current, stored)) await this.store(current);
    return current.map(toPlan);
  }

  /** The account may have other prices, which are not for a dealer to choose. */
  async require(priceId: string): Promise<Plan> {
    const plan = (await this.fromStripe()).find(({ _id }) => _id === priceId);
    if (!plan) throw invalid({ priceId: 'That plan is not on offer. Choose one from the list.' });
    return toPlan(plan);
  }

  /** Whether it is one of ours, on offer or not. */
  async isPlan(price: Stripe.Price): Promise<boolean> {
    return isStarter(price) || isMarked(await this.productOf(price));
  }

  async nameOf(price: Stripe.Price): Promise<string> {
    if (price.nickname) return price.nickname;
    const product = await this.productOf(price);
    return product.deleted ? 'Plan' : product.name;
  }

  private async productOf({ product }: Stripe.Price) {
    return typeof product === 'string' ? this.stripe.v1.products.retrieve(product) : product;
  }

  private async fromStripe(): Promise<PlanRecord[]> {
    const { currency } = this.stripe;
    const plans: PlanRecord[] = [];
    for (const { price, amountCents, interval } of await pricesOnOffer(this.stripe)) {
      plans.push({
        _id: price.id,
        name: await this.nameOf(price),
        amountCents,
        currency,
        interval,
      });
    }
    return plans.sort(cheapestFirst);
  }

  private async store(plans: PlanRecord[]): Promise<void> {
    for (const { _id, ...plan } of plans)
      await this.plans.updateOne({ _id }, { $set: plan }, { upsert: true });
    await this.plans.deleteMany({ _id: { $nin: plans.map(({ _id }) => _id) } });
  }

  @OnCall('createStarterPlans')
  async createStarterPlans(): Promise<Plan[]> {
    await this.createStarterPrices().catch((error: unknown) => {
      throw explainStripe(error);
    });
    return this.list();
  }

  private async createStarterPrices(): Promise<void> {
    const { prices, products } = this.stripe.v1;
    const metadata = { [PLAN_MARK]: 'true' };
    const existing = await listAll(
      prices.list({ lookup_keys: STARTER_PLANS.map(({ key }) => key) }),
    );
    for (const { key, name, cents, interval } of STARTER_PLANS) {
      const made = existing.find(({ lookup_key }) => lookup_key === key);
      if (made) {
        // So that the prices which are added to its product are plans too.
        await products.update((await this.productOf(made)).id, { metadata });
        continue;
      }
      await prices.create({
        currency: this.stripe.currencyCode,
        unit_amount: cents,
        lookup_key: key,
        product_data: { name, metadata },
        recurring: { interval },
      });
    }
  }
}

export async function pricesOnOffer({ v1, currencyCode: currency }: StripeApi) {
  const wanted = { active: true, type: 'recurring', currency, expand: ['data.product'] };
  return (await listAll(v1.prices.list({ ...wanted, ...FULL_PAGES }))).flatMap((price) => {
    const [interval, amountCents] = [intervalOf(price), price.unit_amount];
    const isOurs = isStarter(price) || isMarked(price.product);
    return isOurs && interval && amountCents !== null ? [{ price, amountCents, interval }] : [];
  });
}

const isStarter = ({ lookup_key }: Stripe.Price) =>
  STARTER_PLANS.some(({ key }) => key === lookup_key);

const isMarked = (product: Stripe.Price['product']) =>
  typeof product !== 'string' && !product.deleted && product.metadata[PLAN_MARK] === 'true';

/** Null unless it is a flat price, by the month or the year, of a product that is on sale. */
function intervalOf({ recurring, product }: Stripe.Price): Plan['interval'] | null {
  const isOnSale = typeof product !== 'string' && !product.deleted && product.active;
  if (!isOnSale || recurring?.interval_count !== 1 || recurring.usage_type !== 'licensed')
    return null;
  return PLAN_INTERVALS.find((interval) => interval === recurring.interval) ?? null;
}

function toPlan({ _id: id, name, amountCents, currency, interval }: PlanRecord): Plan {
  return { id, name, amount: fromCents(amountCents), currency, interval };
}
