import { MailModule, RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AttemptLimiter } from './attempt-limiter';
import { KnownClient, KnownClients } from './known-clients';
import { LinkTokens } from './link-tokens';
import { MailedCode, MailedCodes } from './mailed-codes';
import { PasswordChecker } from './password-checker';
import { UnlocksController } from './unlocks.controller';

const providers = [AttemptLimiter, KnownClients, LinkTokens, MailedCodes, PasswordChecker];

@Module({
  imports: [withModels(KnownClient, MailedCode), MailModule, RateLimiterModule],
  controllers: [UnlocksController],
  providers,
  exports: providers,
})
export class CredentialsModule {}
