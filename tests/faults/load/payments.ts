import { CARDS, payingDealer } from '../../support/billing';
import { ok } from '../../support/client';
import { acknowledged } from './ledger';
import { until } from './until';

/** A subscriber tops up the wallet, and the operator adds credit. No amount is used twice. */
export async function payments({ market, stripe }, ledger) {
  const payer = await payingDealer(market);
  await ok(payer.subscribe(CARDS.good));
  await payer.untilAccess('active', true);
  ledger.acknowledge('subscription', { businessId: payer.dealer.id });
  ledger.watch(payer.dealer);
  ledger.watch(await market.operator());
  let credits = 0;

  return {
    pauseMs: 2000,
    async round(number) {
      const topUp = 1000 + number;
      stripe.pay(await acknowledged(payer.topUp(topUp)));
      ledger.acknowledge('payment', { cents: topUp * 100 });

      // One that failed is sent again under the same name.
      const credit = credits + 1;
      await acknowledged(payer.credit(credit, `credit-${credit}`));
      credits = credit;
      ledger.acknowledge('payment', { cents: credit * 100 });

      const entries = () => acknowledged(payer.dealer.get('/api/v1/wallet-entries'));
      await until(async () => (await entries()).some(({ amount }) => amount === topUp));
    },
  };
}
