import { InternalServer, ServiceConfig, withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { OutboundClient } from '../outbound';
import { outboundFor } from '../outbound/outbound-for';
import type { WorkerSettings } from '../settings';
import { DeliveriesService } from './deliveries.service';
import { VehicleEvents } from '../core/vehicle-events';
import { WebhookCaller } from './webhook-caller';
import { WebhookQueue } from '../core/webhooks/webhook-queue';
import { WebhookSender } from './webhook-sender';
import {
  Deliveries,
  DeliveryRecord,
  WebhookRecord,
  Webhooks,
} from '../core/webhooks/webhook.records';
import { WebhooksController } from './webhooks.controller';
import { WebhooksService } from './webhooks.service';

const OUTBOUND = {
  provide: OutboundClient,
  inject: [ServiceConfig],
  useFactory: ({ settings }: ServiceConfig<WorkerSettings>) => outboundFor(settings),
};

/** Global, because whatever writes a car announces it. */
@Global()
@Module({
  imports: [withModels(WebhookRecord, DeliveryRecord)],
  providers: [Deliveries, VehicleEvents, WebhookQueue, Webhooks],
  exports: [Deliveries, VehicleEvents, WebhookQueue, Webhooks],
})
export class WebhookQueueModule {}

@Module({
  imports: [WebhookQueueModule],
  controllers: [WebhooksController],
  providers: [DeliveriesService, WebhooksService, OUTBOUND],
})
export class WebhooksModule {
  constructor(internal: InternalServer, queue: WebhookQueue) {
    internal.on('offerChanged', (event) => queue.addOfferEvent(event));
  }
}

@Module({ imports: [WebhookQueueModule], providers: [WebhookCaller, WebhookSender, OUTBOUND] })
export class WebhooksWorkerModule {}
