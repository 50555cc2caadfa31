import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { OutboundModule } from '../outbound';
import { DeliveriesService } from './deliveries.service';
import { WebhookCaller } from './webhook-caller';
import { WebhookSweep } from './webhook-sweep';
import { WEBHOOK_QUEUE, WebhookProcessor } from './webhook.processor';
import { WebhooksController } from './webhooks.controller';
import { WebhooksService } from './webhooks.service';

@Module({
  imports: [CoreModule, OutboundModule],
  controllers: [WebhooksController],
  providers: [DeliveriesService, WebhooksService],
})
export class WebhooksModule {}

@Module({
  imports: [CoreModule, OutboundModule, BullModule.registerQueue({ name: WEBHOOK_QUEUE })],
  providers: [WebhookCaller, WebhookProcessor, WebhookSweep],
})
export class WebhooksWorkerModule {}
