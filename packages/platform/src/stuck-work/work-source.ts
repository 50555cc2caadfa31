import type { StuckWork } from '@forecourt/contracts';
import type { ListQuery, Page } from '../database/paging';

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
