import { LIMITS } from '@forecourt/contracts';
import { Email, Pattern, Phone, Text } from '@forecourt/platform';

const { digits } = LIMITS.code;

export class CodeRequestBody {
  @Email() email!: string;
}

export class BuyerSignInBody extends CodeRequestBody {
  @Pattern(new RegExp(`^\\d{${digits}}$`), {
    example: '042917',
    wrong: `The code has ${digits} digits.`,
  })
  code!: string;

  @Text({ optional: true, example: 'Demo Buyer' })
  fullName?: string;

  @Phone({ optional: true })
  phoneNumber?: string;
}
