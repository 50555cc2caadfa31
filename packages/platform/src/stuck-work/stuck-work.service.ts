import type { AuditAction, OperatorCaller, StuckWork } from '@forecourt/contracts';
import { Injectable, Optional } from '@nestjs/common';
import { AuditTrail } from '../audit/audit-trail';
import { AppError, conflict } from '../core';
import { Page, type ListQuery } from '../database/paging';
import { Transactions } from '../database/transactions';
import type { IdFilter } from '../http/list-query';
import { StuckRows } from './stuck-rows';
import { ServiceConfig } from '../service-config';
import { FailedJobs } from './failed-jobs';
import type { Work, WorkSource } from './work-source';

@Injectable()
export class StuckWorkService {
  private readonly sources: WorkSource[];

  constructor(
    private readonly config: ServiceConfig,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    rows: StuckRows,
    @Optional() jobs?: FailedJobs,
  ) {
    this.sources = jobs ? [rows, jobs] : [rows];
  }

  /** In order of id, which is that of age. */
  async list(list: ListQuery<IdFilter>): Promise<Page<StuckWork>> {
    const { skip, limit, sort } = list;
    const upToHere = { ...list, skip: 0, limit: skip + limit };
    const pages = await Promise.all(this.sources.map((source) => source.page(upToHere)));
    const items = pages.flatMap((page) => page.items).sort((a, b) => (a.id < b.id ? -1 : 1));
    if (sort._id === -1) items.reverse();
    const total = pages.reduce((sum, page) => sum + page.total, 0);
    return new Page(items.slice(skip, skip + limit), skip, total).map((work) => this.view(work));
  }

  /** Work that is due already, or being delivered, is left alone. */
  retry(operator: OperatorCaller, id: string): Promise<StuckWork> {
    return this.transactions.run(async () => {
      const { source, work } = await this.find(id);
      if (work.state === 'givenUp' && !work.canRetry) {
        throw conflict(
          'not_retryable',
          'Nothing is left of this to try again. Dismiss it instead.',
        );
      }
      if (!work.canRetry) return this.view(work);
      await source.makeDue(id);
      await this.record(operator, 'work.retried', work);
      return this.view({ ...work, state: 'due', canRetry: false });
    });
  }

  dismiss(operator: OperatorCaller, id: string): Promise<StuckWork> {
    return this.transactions.run(async () => {
      const { source, work } = await this.find(id);
      if (!work.canDismiss) {
        throw conflict(
          'not_given_up',
          'This has yet to be delivered. Mend its cause, and it goes by itself.',
        );
      }
      await source.remove(id);
      await this.record(operator, 'work.dismissed', work);
      return this.view(work);
    });
  }

  private async find(id: string): Promise<{ source: WorkSource; work: Work }> {
    for (const source of this.sources) {
      const work = await source.find(id);
      if (work) return { source, work };
    }
    throw new AppError(
      404,
      'not_found',
      'That is no longer stuck: it went through, or was dismissed.',
    );
  }

  private record(operator: OperatorCaller, action: AuditAction, { id, kind, attempts }: Work) {
    return this.audit.record(operator, {
      action,
      record: { id, label: `${kind} in ${this.config.service}` },
      businessId: null,
      detail: `Attempts so far: ${attempts}.`,
    });
  }

  private view(work: Work): StuckWork {
    return { ...work, service: this.config.service };
  }
}
