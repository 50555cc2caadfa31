import { TEXTS } from '@forecourt/contracts';
import { Email, Phone, Text } from '@forecourt/platform';
import { Code } from '../credentials/mailed-codes';

const FIRST_TIME = 'Ignored once the account has a name';

export class CodeRequestBody {
  @Email() email!: string;
}

export class BuyerSignInBody extends CodeRequestBody {
  @Code()
  code!: string;

  @Text({ optional: true, example: 'Demo Buyer', about: FIRST_TIME })
  fullName?: string;

  @Phone({ optional: true, about: FIRST_TIME })
  phoneNumber?: string;
}

export class BuyerDetailsBody {
  @Text({ blank: 'refused', example: 'Demo Buyer', missing: TEXTS.validation.fullNameRequired })
  fullName?: string;

  @Phone({ blank: 'clears' })
  phoneNumber?: string | null;
}
