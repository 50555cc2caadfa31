import { Numeric, Pattern } from '@forecourt/platform';

/** A pattern, so that a card number sent by mistake is refused before it goes anywhere. */
const PaymentMethodId = () =>
  Pattern(/^pm_\w{1,250}$/, {
    optional: true,
    example: 'pm_card_visa',
    wrong: 'paymentMethodId must be an id from Stripe.js, which begins pm_.',
    about: "From a card form of the client's own. Without it, the answer is a hosted page",
  });

export class PlanChoice {
  @Pattern(/^[\w-]{1,250}$/, { example: 'price_1A2b3C', wrong: 'priceId is not the id of a plan.' })
  priceId!: string;
}

export class SubscribeBody extends PlanChoice {
  @PaymentMethodId() paymentMethodId?: string;
}

const FROM_QUOTE = { optional: true, max: 2 ** 33, about: 'From the quote that was shown' };

export class PlanChangeBody extends PlanChoice {
  @Numeric({ ...FROM_QUOTE, min: 0, example: 1_800_000_000 }) prorationDate?: number;
  @Numeric({ ...FROM_QUOTE, min: -FROM_QUOTE.max, decimals: 2, example: 891 }) total?: number;
  @Numeric({ ...FROM_QUOTE, min: 0, decimals: 2, example: 866 }) amountDue?: number;
}

export class CardBody {
  @PaymentMethodId() paymentMethodId?: string;
}
