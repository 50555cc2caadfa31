import {
  DELIVERY_STATUSES,
  LIMITS,
  WEBHOOK_EVENT_TYPES,
  type DeliveryStatus,
  type WebhookEventType,
} from '@forecourt/contracts';
import { Flag, IdFilter, OneOf, RecordId, SomeOf, Text, newestFirst } from '@forecourt/platform';

export class WebhookPath {
  @RecordId() webhookId!: string;
}

export class DeliveryPath {
  @RecordId() deliveryId!: string;
}

const ADDRESS = { example: 'https://crm.dealer.example/forecourt', max: LIMITS.feed.urlLength };

export class NewWebhookBody {
  @Text(ADDRESS) url!: string;

  @SomeOf(WEBHOOK_EVENT_TYPES, { optional: true, about: 'All of them if left out' })
  events: WebhookEventType[] = WEBHOOK_EVENT_TYPES;

  @Text({ optional: true, example: 'form-1', about: 'Makes a resend answer the first webhook' })
  clientId?: string;
}

export class WebhookChange {
  @Text({ ...ADDRESS, blank: 'refused' }) url?: string;
  @SomeOf(WEBHOOK_EVENT_TYPES, { optional: true }) events?: WebhookEventType[];
  @Flag({ optional: true }) enabled?: boolean;
}

export class DeliveryFilter extends IdFilter {
  @RecordId({ optional: true }) webhookId?: string;
  @OneOf(DELIVERY_STATUSES, { optional: true }) status?: DeliveryStatus;
}

export const WEBHOOK_LIST = newestFirst(IdFilter);
export const DELIVERY_LIST = newestFirst(DeliveryFilter);
