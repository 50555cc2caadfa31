import { Mailer, withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { MailedCode, MailedCodes } from './mailed-codes';
import { Passwords } from './passwords';
import { Tallies, Tally } from './tallies';

const providers = [MailedCodes, Mailer, Passwords, Tallies];

@Global()
@Module({ imports: [withModels(MailedCode, Tally)], providers, exports: providers })
export class CredentialsModule {}
