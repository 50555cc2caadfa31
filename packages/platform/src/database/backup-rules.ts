import type { mongo } from 'mongoose';

export interface RestoreChoices {
  /** For a move to another machine, where nothing can have been revoked since the backup. */
  keepKeys: boolean;
}

/** What backup and restore have to know of a service's records. Each service exports its own. */
export interface BackupRules {
  /** Collections that a service fills by itself, even if nobody has ever used it. */
  bookkeeping?: string[];
  /** For each collection, a field sealed with `ENCRYPTION_KEY`, by which a wrong key is told. */
  sealedFields?: Record<string, string>;
  /** The storage keys that records refer to. A key may repeat. */
  filesInUse?(db: mongo.Db, session: mongo.ClientSession): AsyncIterable<string>;
  /** Runs on the migrated database before anything may start. Answers lines for the operator. */
  afterRestore?(db: mongo.Db, choices: RestoreChoices): Promise<string[]>;
}
