import { Mailer, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Passwords } from './passwords';
import { SignInCode, SignInCodes } from './sign-in-codes';
import { Tallies, Tally } from './tallies';

@Module({
  imports: [withModels(SignInCode, Tally)],
  providers: [Mailer, Passwords, SignInCodes, Tallies],
  exports: [Passwords, SignInCodes],
})
export class CredentialsModule {}
