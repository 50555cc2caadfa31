export interface Plan {
  id: string;
  name: string;
  amount: number;
  currency: string;
  interval: 'month' | 'year';
}

/** Ours, not Stripe's: the status of a dealership that has never subscribed. */
export const NEVER_SUBSCRIBED = 'pending';
