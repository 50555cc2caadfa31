import type {
  DealerCaller,
  Webhook,
  WebhookDelivery,
  WebhookDeliveryWithBody,
  WebhookWithSecret,
} from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DeliveriesService } from './deliveries.service';
import {
  DELIVERY_LIST,
  DeliveryPath,
  NewWebhookBody,
  WEBHOOK_LIST,
  WebhookChange,
  WebhookPath,
  type DeliveryFilter,
} from './webhook.inputs';
import { WebhooksService } from './webhooks.service';

@ApiTags('Webhooks')
@Controller('api/v1')
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly deliveries: DeliveriesService,
  ) {}

  @Get('webhooks')
  @Allow.dealer('keys', { evenWhenGated: true })
  @Describe("List the dealership's webhooks", ['Webhook'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(WEBHOOK_LIST) list: ListQuery<IdFilter>,
  ): Promise<Page<Webhook>> {
    return this.webhooks.list(caller, list);
  }

  @Post('webhooks')
  @Allow.dealer('keys', { recentLogin: true })
  @Describe('Add a webhook. Its signing secret is shown only this once', 'WebhookWithSecret')
  add(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: NewWebhookBody,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.add(caller, body);
  }

  @Get('webhooks/:webhookId')
  @Allow.dealer('keys')
  @Describe('Read a webhook', 'Webhook')
  get(@CurrentCaller() caller: DealerCaller, @Param() path: WebhookPath): Promise<Webhook> {
    return this.webhooks.get(caller, path.webhookId);
  }

  @Put('webhooks/:webhookId')
  @Allow.dealer('keys', { recentLogin: true })
  @Describe("Change a webhook's address or events, or turn it on or off", 'Webhook')
  update(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: WebhookPath,
    @Body() body: WebhookChange,
  ): Promise<Webhook> {
    return this.webhooks.update(caller, path.webhookId, body);
  }

  @Delete('webhooks/:webhookId')
  @Allow.dealer('keys', { evenWhenGated: true })
  @Describe('Delete a webhook, with its log and what it has yet to send', 'Webhook')
  remove(@CurrentCaller() caller: DealerCaller, @Param() path: WebhookPath): Promise<Webhook> {
    return this.webhooks.remove(caller, path.webhookId);
  }

  @Post('webhooks/:webhookId/secret')
  @HttpCode(200)
  @Allow.dealer('keys', { recentLogin: true })
  @Describe('Replace the signing secret. The old one signs too for a day', 'WebhookWithSecret')
  replaceSecret(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: WebhookPath,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.replaceSecret(caller, path.webhookId);
  }

  @Post('webhooks/:webhookId/test')
  @Allow.dealer('keys')
  @Describe('Send a test event, once', 'WebhookDelivery')
  sendTest(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: WebhookPath,
  ): Promise<WebhookDelivery> {
    return this.deliveries.sendTest(caller, path.webhookId);
  }

  @Get('webhook-deliveries')
  @Allow.dealer('keys')
  @Describe('List deliveries, each with its attempts', ['WebhookDelivery'])
  listDeliveries(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(DELIVERY_LIST) list: ListQuery<DeliveryFilter>,
  ): Promise<Page<WebhookDelivery>> {
    return this.deliveries.list(caller, list);
  }

  @Get('webhook-deliveries/:deliveryId')
  @Allow.dealer('keys')
  @Describe('Read a delivery, with its body', 'WebhookDeliveryWithBody')
  getDelivery(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: DeliveryPath,
  ): Promise<WebhookDeliveryWithBody> {
    return this.deliveries.get(caller, path.deliveryId);
  }

  @Post('webhook-deliveries/:deliveryId/resend')
  @HttpCode(200)
  @Allow.dealer('keys')
  @Describe('Send a delivery again now, under the same id', 'WebhookDelivery')
  resend(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: DeliveryPath,
  ): Promise<WebhookDelivery> {
    return this.deliveries.resend(caller, path.deliveryId);
  }
}
