import { Module } from '@nestjs/common';
import { CallerSource } from './caller-source';

class NoCallers extends CallerSource {
  resolve(): Promise<null> {
    return Promise.resolve(null);
  }
}

/** For a process whose routes are all public. Nobody is signed in there, and auth is never asked. */
@Module({ providers: [{ provide: CallerSource, useClass: NoCallers }] })
export class NoCallersModule {}
