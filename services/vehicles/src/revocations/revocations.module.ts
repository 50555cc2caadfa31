import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { FeedsModule } from '../feeds/shared/feeds.module';
import { RevocationsService } from './revocations.service';

@Module({ imports: [CoreModule, FeedsModule], providers: [RevocationsService] })
export class RevocationsModule {}
