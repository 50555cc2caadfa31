import type { ServiceName } from '@forecourt/contracts';

export function databaseName(prefix: string, service: ServiceName): string {
  return `${prefix}_${service.replace('-', '_')}`;
}

/** Each database describes itself here: its schema version, and whether it holds demo data. */
export const META_COLLECTION = 'meta';
export const DEMO_MARK_ID = 'demo';
export const SCHEMA_ID = 'schema';
export const MIGRATION_LOCK_ID = 'migration-lock';
/** Present in every database from a restore's first write to its last. */
export const RESTORING_MARK_ID = 'restoring';
