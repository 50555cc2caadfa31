import type { AuditEvent, DealerCaller } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AuditFilter, AuditLog, OperatorAuditFilter, auditList } from './audit-log';

@ApiTags('Audit log')
@Controller('api/v1')
export class AuditController {
  constructor(private readonly log: AuditLog) {}

  @Get('audit-events')
  @Allow.dealer('audit', { evenWhenGated: true })
  @Describe('List who did what at this dealership', ['AuditEvent'])
  ofDealership(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(auditList(AuditFilter)) list: ListQuery<AuditFilter>,
  ): Promise<Page<AuditEvent>> {
    return this.log.ofDealership(caller, list);
  }

  @Get('operator/audit-events')
  @Allow.operator()
  @Describe('List who did what in the whole marketplace', ['AuditEvent'])
  ofMarketplace(
    @ListOf(auditList(OperatorAuditFilter)) list: ListQuery<OperatorAuditFilter>,
  ): Promise<Page<AuditEvent>> {
    return this.log.ofMarketplace(list);
  }
}
