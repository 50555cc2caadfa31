import type { ServiceName } from '@forecourt/contracts';
import { StartupError } from '@forecourt/platform/core';

/** Every long-lived process of the product, and the module that runs it. */
export const PROCESSES = {
  gateway: '@forecourt/gateway',
  auth: '@forecourt/auth',
  vehicles: '@forecourt/vehicles',
  'vehicles-worker': '@forecourt/vehicles/dist/worker.js',
  'vehicles-search': '@forecourt/vehicles/dist/search.js',
  'offers-chat': '@forecourt/offers-chat',
  subscriptions: '@forecourt/subscriptions',
};

export type ProcessName = keyof typeof PROCESSES;

/** The service whose database and internal token a process uses. */
export const serviceOf = (name: string) => name.replace(/-(worker|search)$/, '');

export async function serve(name: string): Promise<void> {
  if (!Object.hasOwn(PROCESSES, name)) {
    throw new StartupError(`"${name}" is not one of: ${Object.keys(PROCESSES).join(', ')}.`);
  }
  await import(PROCESSES[name as ProcessName]);
}

/** What a command needs of a service that need not be running. */
export function loadFromService<Exports>(
  service: ServiceName,
  module: 'migrations' | 'backup-rules' | 'stripe-check',
) {
  return import(`${PROCESSES[service]}/dist/${module}.js`) as Promise<Exports>;
}

/** `offers-chat` and `URL` give `OFFERS_CHAT_URL`. */
export function settingName(owner: string, suffix: string): string {
  return `${owner.replace('-', '_').toUpperCase()}_${suffix}`;
}
