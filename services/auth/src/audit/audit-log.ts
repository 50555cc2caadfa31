import {
  AUDIT_ACTIONS,
  OPERATOR_NAME,
  type AuditAction,
  type AuditEvent,
  type DealerCaller,
} from '@forecourt/contracts';
import {
  IdFilter,
  OneOf,
  RecordId,
  Text,
  anyOf,
  findPage,
  omitUndefined,
  type ListQuery,
  type ListShape,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AuditRecord, toAuditEvent } from '../core/audit.record';

export class AuditFilter extends IdFilter {
  @OneOf(Object.keys(AUDIT_ACTIONS), { optional: true }) action?: AuditAction;
  @Text({ optional: true, example: 'vehicle' }) recordKind?: string;
  @RecordId({ optional: true }) recordId?: string;
  @RecordId({ optional: true }) actorId?: string;
  @RecordId({ optional: true }) keyId?: string;
}

export class OperatorAuditFilter extends AuditFilter {
  @RecordId({ optional: true }) businessId?: string;
}

export const auditList = (filter: typeof AuditFilter): ListShape<AuditFilter> => ({
  filter,
  sortable: { at: 'at' },
  defaultSort: ['at', 'DESC'],
});

@Injectable()
export class AuditLog {
  constructor(@InjectModel(AuditRecord.name) private readonly records: Model<AuditRecord>) {}

  async ofDealership(
    { businessId }: DealerCaller,
    list: ListQuery<AuditFilter>,
  ): Promise<Page<AuditEvent>> {
    const page = await this.ofMarketplace({ ...list, filter: { ...list.filter, businessId } });
    return page.map((event) =>
      event.actor.kind === 'operator'
        ? { ...event, actor: { ...event.actor, name: OPERATOR_NAME } }
        : event,
    );
  }

  async ofMarketplace(list: ListQuery<OperatorAuditFilter>): Promise<Page<AuditEvent>> {
    const { id, businessId, action, recordKind, recordId, actorId, keyId } = list.filter;
    const filter = omitUndefined({
      _id: anyOf(id),
      businessId,
      action,
      'record.kind': recordKind,
      'record.id': recordId,
      'actor.id': actorId,
      'delegateKey.id': keyId,
    });
    return (await findPage(this.records, filter, list)).map(toAuditEvent);
  }
}
