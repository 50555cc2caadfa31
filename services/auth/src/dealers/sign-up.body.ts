import { ACCOUNT_TYPES, TEXTS, type AccountType } from '@forecourt/contracts';
import { Email, OneOf, Password, Text } from '@forecourt/platform';
import { DealershipBody } from '../dealerships/dealership.inputs';
import { NewPassword } from '../logins/login.inputs';

export class SignUpBody extends DealershipBody {
  @Text({ example: 'Demo Dealer', missing: TEXTS.validation.fullNameRequired })
  fullName!: string;

  @Email()
  email!: string;

  @NewPassword()
  password!: string;

  @Password({ optional: true, about: 'Must equal password, if sent' })
  confirmPassword?: string;

  @OneOf(ACCOUNT_TYPES, { optional: true, wrong: TEXTS.validation.accountTypeInvalid })
  accountType: AccountType = 'individual';
}
