import type { ServiceName } from '@forecourt/contracts';
import { Replicas, internalReplicas, internalUrls } from '@forecourt/platform/core';
import type { GatewaySettings } from './settings';

/** Made once, so that every part of the gateway avoids a replica that one part has found dead. */
export function findUpstreams(settings: GatewaySettings) {
  const api: Record<ServiceName, Replicas> = {
    auth: new Replicas(settings.AUTH_URL),
    vehicles: new Replicas(settings.VEHICLES_URL),
    'offers-chat': new Replicas(settings.OFFERS_CHAT_URL),
    subscriptions: new Replicas(settings.SUBSCRIPTIONS_URL),
  };
  return {
    api,
    internal: internalReplicas(internalUrls(settings)),
    worker: new Replicas(settings.VEHICLES_WORKER_INTERNAL_URL),
  };
}

export type Upstreams = ReturnType<typeof findUpstreams>;
