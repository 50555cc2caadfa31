import { PLAN_MARK, formatMoney } from '@forecourt/contracts';
import { connectToServices } from './deployment';

export async function createPlans(): Promise<void> {
  const plans = await connectToServices().call('createStarterPlans', null);
  console.log(
    "These plans are on offer. Change them in Stripe's dashboard, under Product catalog.",
  );
  for (const plan of plans)
    console.log(`  ${plan.name}: ${formatMoney(plan)} a ${plan.interval} (${plan.id})`);
  console.log(`To offer the prices of another product, give it the metadata ${PLAN_MARK}=true.`);
}
