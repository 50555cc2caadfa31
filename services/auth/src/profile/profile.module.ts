import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealersModule } from '../dealers/dealers.module';
import { Person } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { EmailChanges } from './email-changes';
import { PictureRecord } from './picture.record';
import { ProfileController } from './profile.controller';
import { ProfilesService } from './profiles.service';

@Module({
  imports: [withModels(Person, PictureRecord), DealersModule, LoginsModule],
  controllers: [ProfileController],
  providers: [EmailChanges, ProfilesService],
})
export class ProfileModule {}
