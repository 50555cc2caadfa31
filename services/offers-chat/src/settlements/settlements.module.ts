import { Module } from '@nestjs/common';
import { BlocksModule } from '../blocks/blocks.module';
import { CoreModule } from '../core/core.module';
import { InvitationsService } from './invitations.service';
import { SettlementsService } from './settlements.service';

@Module({
  imports: [BlocksModule, CoreModule],
  providers: [InvitationsService, SettlementsService],
  exports: [InvitationsService, SettlementsService],
})
export class SettlementsModule {}
