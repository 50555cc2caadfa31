import type { InternalCaller, ServiceName } from '@forecourt/contracts';
import { makeExactValidator, port, type CleanedEnv } from 'envalid';
import { createPublicKey, type KeyObject } from 'node:crypto';
import { INTERNAL_CLIENT_SETTINGS, MONGO_SETTINGS, PROCESS_SETTINGS, secret } from './core';

/** More than one while the signing key is being replaced. */
const publicKeys = makeExactValidator<KeyObject[]>((value) =>
  value.split(',').map((entry) => {
    const key = Buffer.from(entry.trim(), 'base64url');
    return createPublicKey({ key, format: 'der', type: 'spki' });
  }),
);

/** `caller:sha256,…`. A service knows the others' tokens only by hash, so it cannot pose as them. */
const callersByTokenHash = makeExactValidator<Map<string, InternalCaller>>((value) => {
  const entries = value.split(',').map((entry) => {
    const [, caller, hash] = /^([a-z-]+):([0-9a-f]{64})$/.exec(entry.trim()) ?? [];
    if (!caller || !hash) throw new Error('Not caller:hash');
    return [hash, caller as InternalCaller] as const;
  });
  return new Map(entries);
});

export const GENERATED = 'the value from "forecourt secrets"';

export const SERVICE_SETTINGS = {
  ...PROCESS_SETTINGS,
  ...INTERNAL_CLIENT_SETTINGS,
  INTERNAL_PORT: port({ default: 3001, desc: 'a port number from 1 to 65535' }),
  ...MONGO_SETTINGS,
  INTERNAL_TOKEN_HASHES: callersByTokenHash({ desc: GENERATED }),
  JWT_PUBLIC_KEY: publicKeys({ desc: `${GENERATED}, or several with commas between them` }),
  ENCRYPTION_KEY: secret({ desc: GENERATED }),
};

export type ServiceSettings = CleanedEnv<typeof SERVICE_SETTINGS>;

/** The injectable form of a service's settings. Name the extra ones to see them typed. */
export class ServiceConfig<Extra = unknown> {
  constructor(
    readonly service: ServiceName,
    readonly settings: ServiceSettings & Extra,
  ) {}

  /** Links are built when served, so stored records survive a change of address. */
  absoluteUrl(pathOrUrl: string): string {
    return pathOrUrl.startsWith('/') ? this.settings.PUBLIC_URL + pathOrUrl : pathOrUrl;
  }
}
