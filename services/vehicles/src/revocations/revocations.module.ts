import { Module } from '@nestjs/common';
import { FeedsModule } from '../feeds/shared/feeds.module';
import { WebhookQueueModule } from '../core/webhooks/webhook-queue';
import { RevocationsService } from './revocations.service';

@Module({ imports: [FeedsModule, WebhookQueueModule], providers: [RevocationsService] })
export class RevocationsModule {}
