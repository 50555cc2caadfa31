import { LIMITS, TEXTS } from '@forecourt/contracts';
import {
  IdFilter,
  Numeric,
  OneOf,
  Pattern,
  RecordId,
  Text,
  newestFirst,
} from '@forecourt/platform';

const { topUp, credit } = LIMITS.billing;

export class TopUpBody {
  @Numeric({ ...topUp, decimals: 2, example: 100 }) amount!: number;
}

/** For a credit or a debit. */
export class AdjustmentBody {
  @Numeric({ min: 0.01, max: credit, decimals: 2, example: 25 }) amount!: number;
  @Text({ example: 'For the outage in March', about: 'The owners see it' }) reason!: string;
  @Pattern(/^[\w-]{1,64}$/, {
    example: 'credit-1',
    wrong: 'clientId must be up to 64 letters, digits, - and _.',
    about: 'Names this change, so that sending it twice makes it once',
  })
  clientId!: string;
}

export class AddressBody {
  @Text({ example: 'Demo', missing: TEXTS.address.firstName, max: 70 }) firstName!: string;
  @Text({ example: 'Dealer', missing: TEXTS.address.lastName, max: 70 }) lastName!: string;
  @Text({ example: '120 Sample Avenue', missing: TEXTS.address.address }) address!: string;
  @Text({ example: 'Demo City', missing: TEXTS.address.city }) city!: string;
  @Text({ example: 'NV', missing: TEXTS.address.state }) state!: string;
  @Text({ example: '89101', missing: TEXTS.address.zipcode, max: 20 }) zipcode!: string;
  @Pattern(/^[A-Za-z]{2}$/, {
    example: 'US',
    missing: TEXTS.address.country,
    wrong: 'Give the country as two letters, such as US.',
  })
  country!: string;
}

export class InvoiceFilter extends IdFilter {
  @OneOf(['open', 'paid', 'void', 'uncollectible'], { optional: true }) status?: string;
}

export class AnyInvoiceFilter extends InvoiceFilter {
  @RecordId({ optional: true }) businessId?: string;
}

const BY_STRIPE_DATE = { createdAt: 'createdAt' };
export const ENTRY_LIST = newestFirst(IdFilter, BY_STRIPE_DATE);
export const INVOICE_LIST = newestFirst(InvoiceFilter, BY_STRIPE_DATE);
export const ANY_INVOICE_LIST = newestFirst(AnyInvoiceFilter, BY_STRIPE_DATE);
