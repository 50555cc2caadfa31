import { DEMO_FILES_PATH } from '@forecourt/contracts';
import { type ServiceSettings } from '@forecourt/platform';
import { OutboundClient } from '.';

/** The client for feeds and their photos, with this installation's exemptions. */
export function outboundFor(
  settings: ServiceSettings & { OUTBOUND_ALLOW_HOSTS: string[] },
): OutboundClient {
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
