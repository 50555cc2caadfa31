import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { backgroundFinished } from './core';

/**
 * A mail or a call to Stripe can outlast the request that began it. Nest calls this after the
 * timers have stopped and before it closes the database, so that such work can record its end.
 */
@Injectable()
export class BackgroundWork implements BeforeApplicationShutdown {
  beforeApplicationShutdown(): Promise<void> {
    return backgroundFinished();
  }
}
