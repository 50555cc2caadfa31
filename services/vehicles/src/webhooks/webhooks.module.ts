import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { WebhookQueueModule } from '../core/webhooks/webhook-queue';
import { OutboundModule } from '../outbound';
import { DeliveriesService } from './deliveries.service';
import { WebhookCaller } from './webhook-caller';
import { WebhookSweep } from './webhook-sweep';
import { WEBHOOK_QUEUE, WebhookProcessor } from './webhook.processor';
import { WebhooksController } from './webhooks.controller';
import { WebhooksService } from './webhooks.service';

@Module({
  imports: [WebhookQueueModule, OutboundModule],
  controllers: [WebhooksController],
  providers: [DeliveriesService, WebhooksService],
})
export class WebhooksModule {}

@Module({
  imports: [WebhookQueueModule, OutboundModule, BullModule.registerQueue({ name: WEBHOOK_QUEUE })],
  providers: [WebhookCaller, WebhookProcessor, WebhookSweep],
})
export class WebhooksWorkerModule {}
