import { MailModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OffersModule } from '../offers/offers.module';
import { AlertPreferencesService } from './alert-preferences.service';
import { AlertQueue } from './alert-queue';
import { AlertSender } from './alert-sender';
import { Alert, AlertChoices, AlertPause } from './alert.records';
import { AlertsController } from './alerts.controller';

@Module({
  imports: [withModels(Alert, AlertPause, AlertChoices), MailModule, OffersModule],
  controllers: [AlertsController],
  providers: [AlertQueue, AlertSender, AlertPreferencesService],
  exports: [AlertQueue],
})
export class AlertsModule {}
