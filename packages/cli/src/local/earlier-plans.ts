import { PLAN_MARK } from '@forecourt/contracts';
import { databaseName } from '@forecourt/platform/core';
import type { StripeSandbox } from '@forecourt/stripe-sandbox';
import { MongoClient } from 'mongodb';

interface StoredPlan {
  _id: string;
  name: string;
  amountCents: number;
  currency: string;
  interval: 'month' | 'year';
}

/** A folder from before the sandbox has its plans only in MongoDB. They become the sandbox's prices. */
export async function adoptEarlierPlans(
  sandbox: StripeSandbox,
  mongoUrl: string,
  dataPrefix: string,
): Promise<void> {
  if (sandbox.store.all('price').length > 0) return;
  const client = new MongoClient(mongoUrl);
  try {
    const plans = client
      .db(databaseName(dataPrefix, 'subscriptions'))
      .collection<StoredPlan>('plans');
    for await (const { _id, name, amountCents, currency, interval } of plans.find()) {
      sandbox.importPrice(_id, {
        currency: currency.toLowerCase(),
        unit_amount: amountCents,
        lookup_key: undefined,
        product_data: { name, metadata: { [PLAN_MARK]: 'true' } },
        recurring: { interval },
      });
    }
  } finally {
    await client.close();
  }
}
