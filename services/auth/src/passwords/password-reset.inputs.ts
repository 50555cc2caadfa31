import { TEXTS } from '@forecourt/contracts';
import { Email, Flag, Password, Text } from '@forecourt/platform';
import { EXAMPLE_SECRET } from '../credentials/bearer-secrets';
import { Code } from '../credentials/mailed-codes';
import { ReplacementPassword } from '../logins/login.inputs';

export class ResetRequestBody {
  @Email({ missing: TEXTS.validation.required }) email!: string;
}

class ResetStep {
  @Text({ optional: true, example: EXAMPLE_SECRET, about: 'Needed unless the cookie is sent' })
  resetToken?: string;
}

export class ResetCodeBody extends ResetStep {
  @Code({ missing: TEXTS.validation.otpRequired }) otp!: string;
}

export class NewPasswordBody extends ResetStep {
  @Email() email!: string;
  @ReplacementPassword() password!: string;
  @Password({ optional: true, about: 'Must equal password, if sent' }) confirmPassword?: string;

  @Flag({ optional: true, about: "Whether verify-email's unprovedDealerships are your own" })
  keepDealerships?: boolean;
}
