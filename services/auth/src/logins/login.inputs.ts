import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Email, Password, Text, type FieldOptions } from '@forecourt/platform';
import { applyDecorators } from '@nestjs/common';
import { Matches } from 'class-validator';

export const OneTimeCode = (options: FieldOptions = {}) =>
  Text({
    example: '042917',
    max: 40,
    missing: TEXTS.validation.otpRequired,
    about: "The authenticator app's code, or a recovery code",
    ...options,
  });

/** The specification asks more of a password that replaces another than of the first. */
export const ReplacementPassword = () =>
  applyDecorators(
    Password({ min: LIMITS.password.minLength }),
    Matches(/[A-Za-z]/, { message: TEXTS.validation.passwordNeedsLetter }),
  );

export class PasswordBody {
  @Password() password!: string;
}

export class LoginBody extends PasswordBody {
  @Email() email!: string;
  @OneTimeCode({ optional: true }) otp?: string;
}

export class PasswordChangeBody {
  @Password() currentPassword!: string;
  @ReplacementPassword() password!: string;
}
