import { DEMO_FILES_PATH } from '@forecourt/contracts';
import { ServiceConfig, commaList } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import type { CleanedEnv } from 'envalid';
import { OutboundClient } from './outbound-client';

export const OUTBOUND_SETTINGS = {
  OUTBOUND_ALLOW_HOSTS: commaList({ default: [], desc: 'a list of host or host:port entries' }),
};

function createClient({ settings }: ServiceConfig<CleanedEnv<typeof OUTBOUND_SETTINGS>>) {
  const isLocal = settings.FORECOURT_MODE === 'local';
  return new OutboundClient({
    allowHosts: settings.OUTBOUND_ALLOW_HOSTS,
    allowUrlPrefixes: isLocal ? demoAddresses(settings.PUBLIC_URL) : [],
    refusalHint: isLocal ? 'To allow it, add its host to OUTBOUND_ALLOW_HOSTS.' : undefined,
  });
}

/** The demo feed is let through under either spelling of the loopback address. */
function demoAddresses(publicUrl: string): string[] {
  const origins = [publicUrl, publicUrl.replace('//localhost', '//127.0.0.1')];
  return origins.map((origin) => `${origin}${DEMO_FILES_PATH}/`);
}

/** The client for feeds, their photos and webhooks, with this installation's exemptions. */
@Module({
  providers: [{ provide: OutboundClient, inject: [ServiceConfig], useFactory: createClient }],
  exports: [OutboundClient],
})
export class OutboundModule {}
