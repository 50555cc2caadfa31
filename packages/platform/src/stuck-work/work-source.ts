import { DAY_MS, type StuckWork } from '@forecourt/contracts';
import type { ListQuery, Page } from '../database/paging';

/** Failures that nobody has dismissed are forgotten after this long. */
export const FAILURES_KEPT_MS = 30 * DAY_MS;

export type Work = Omit<StuckWork, 'service'>;

/** A place where work can get stuck. Call the methods that write inside a transaction. */
export interface WorkSource {
  page(list: ListQuery<{ id?: string[] }>): Promise<Page<Work>>;
  find(id: string): Promise<Work | null>;
  /** Only for work that `canRetry`. */
  makeDue(id: string): Promise<void>;
  /** Only for work that `canDismiss`. */
  remove(id: string): Promise<void>;
}
