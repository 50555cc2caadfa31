import { Mailer, withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { Attempts } from './attempts';
import { KnownClient, KnownClients } from './known-clients';
import { LinkTokens } from './link-tokens';
import { MailedCode, MailedCodes } from './mailed-codes';
import { Passwords } from './passwords';
import { Tallies, Tally } from './tallies';
import { UnlocksController } from './unlocks.controller';

const providers = [Attempts, KnownClients, LinkTokens, MailedCodes, Mailer, Passwords, Tallies];

@Global()
@Module({
  imports: [withModels(KnownClient, MailedCode, Tally)],
  controllers: [UnlocksController],
  providers,
  exports: providers,
})
export class CredentialsModule {}
