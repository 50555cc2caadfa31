import { LIMITS } from '@forecourt/contracts';
import { Numeric } from '@forecourt/platform';

export class TermsBody {
  @Numeric({
    blank: 'refused',
    min: 0,
    max: LIMITS.billing.trialDays,
    example: 14,
    about: '0 is no trial',
  })
  trialDays?: number;

  @Numeric({
    blank: 'clears',
    min: 1,
    max: LIMITS.billing.credit,
    decimals: 2,
    example: 49,
    about: 'Per approved dealership and month. Null invoices no group',
  })
  groupPrice?: number | null;
}
