import { Mailer } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';

@Global()
@Module({ providers: [Mailer], exports: [Mailer] })
export class MailModule {}
