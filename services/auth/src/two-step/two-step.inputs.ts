import { Code } from '../credentials/mailed-codes';
import { OneTimeCode, PasswordBody } from '../logins/login.inputs';

export class TwoStepConfirmationBody {
  @OneTimeCode({ about: "The authenticator app's code" }) otp!: string;
  @Code({ optional: true, about: 'Needed if the set-up said needsEmailCode' }) emailCode?: string;
}

export class BothStepsBody extends PasswordBody {
  @OneTimeCode() otp!: string;
}
