import type { BackupRules } from '@forecourt/platform';

/** Nothing here grants access, and its counters go back together with the vehicles service's. */
export const BACKUP_RULES: BackupRules = {};
