import { Email, Phone, Text } from '@forecourt/platform';
import { Code } from '../credentials/mailed-codes';

export class CodeRequestBody {
  @Email() email!: string;
}

export class BuyerSignInBody extends CodeRequestBody {
  @Code()
  code!: string;

  @Text({ optional: true, example: 'Demo Buyer' })
  fullName?: string;

  @Phone({ optional: true })
  phoneNumber?: string;
}
