import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Email, Flag, Password, Text, type FieldOptions } from '@forecourt/platform';
import { applyDecorators } from '@nestjs/common';
import { dictionary } from '@zxcvbn-ts/language-common';
import { Matches, ValidateBy } from 'class-validator';

const COMMON_PASSWORDS = new Set(dictionary['passwords-common']);

export const OneTimeCode = (options: FieldOptions = {}) =>
  Text({
    example: '042917',
    max: 40,
    missing: TEXTS.validation.otpRequired,
    about: "The authenticator app's code, or a recovery code",
    ...options,
  });

const IsUncommon = () =>
  ValidateBy(
    {
      name: 'isUncommon',
      validator: { validate: (value) => !COMMON_PASSWORDS.has(String(value).toLowerCase()) },
    },
    { message: 'That password is among the most common ones. Choose another.' },
  );

export const NewPassword = () =>
  applyDecorators(Password({ min: LIMITS.password.minLength }), IsUncommon());

/** The specification asks more of a password that replaces another than of the first. */
export const ReplacementPassword = () =>
  applyDecorators(
    Password({ min: LIMITS.password.minLength }),
    Matches(/[A-Za-z]/, { message: TEXTS.validation.passwordNeedsLetter }),
    IsUncommon(),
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

export class DealerPasswordChangeBody extends PasswordChangeBody {
  @Flag({ optional: true, about: 'Leaves your keys, invitations, webhooks and feed working' })
  keepKeys?: boolean;
}
