import type { ServiceName } from '@forecourt/contracts';

export function databaseName(prefix: string, service: ServiceName): string {
  return `${prefix}_${service.replace('-', '_')}`;
}

/** Each database describes itself here: its schema version, and whether it holds demo data. */
export const META_COLLECTION = 'meta';
export const DEMO_MARK_ID = 'demo';
