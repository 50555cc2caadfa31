import { MailModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Person } from '../core/login.records';
import { PictureRecord } from '../core/picture.record';
import { CredentialsModule } from '../credentials/credentials.module';
import { DealersModule } from '../dealers/dealers.module';
import { LoginsModule } from '../logins/logins.module';
import { EmailChanges } from './email-changes';
import { ProfileController } from './profile.controller';
import { ProfilesService } from './profiles.service';

@Module({
  imports: [
    withModels(Person, PictureRecord),
    AuditModule,
    CredentialsModule,
    DealersModule,
    LoginsModule,
    MailModule,
  ],
  controllers: [ProfileController],
  providers: [EmailChanges, ProfilesService],
})
export class ProfileModule {}
