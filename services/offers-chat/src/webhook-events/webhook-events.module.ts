import { Module } from '@nestjs/common';
import { OfferEvents } from './offer-events';

@Module({ providers: [OfferEvents] })
export class WebhookEventsModule {}
