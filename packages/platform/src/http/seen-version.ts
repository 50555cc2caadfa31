import { Numeric } from './fields';

/** For a body that changes a record which someone else may have changed since it was read. */
export class SeenVersion {
  @Numeric({
    optional: true,
    example: 1,
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    about: 'The version that was seen. A stale one is refused with 409',
  })
  version?: number;
}
