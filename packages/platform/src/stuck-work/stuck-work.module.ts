import {
  stuckWorkResource,
  type OperatorCaller,
  type ServiceName,
  type StuckWork,
} from '@forecourt/contracts';
import { Controller, Get, HttpCode, Module, Param, Post, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow, CurrentCaller } from '../access/access.decorators';
import type { ListQuery, Page } from '../database/paging';
import { withModels } from '../database/records';
import { Describe } from '../http/describe';
import { RecordId } from '../http/fields';
import { IdFilter, ListOf, newestFirst } from '../http/list-query';
import { OutboxRow } from '../outbox/outbox.record';
import { StuckRows } from './stuck-rows';
import { StuckWorkService } from './stuck-work.service';

class WorkPath {
  @RecordId() workId!: string;
}

/**
 * The operator's routes for one service's stuck work, under that service's name.
 * @param imports `FailedJobsModule` if the service has jobs, and auth's own `AuditTrail`.
 */
export function stuckWorkModule(service: ServiceName, imports: Type[] = []): Type {
  @ApiTags('Operator')
  @Controller(`api/v1/operator/${stuckWorkResource(service)}`)
  class StuckWorkController {
    constructor(private readonly work: StuckWorkService) {}

    @Get()
    @Allow.operator()
    @Describe(`List the failed jobs and stuck outbox rows of ${service}`, ['StuckWork'])
    list(@ListOf(newestFirst(IdFilter)) list: ListQuery<IdFilter>): Promise<Page<StuckWork>> {
      return this.work.list(list);
    }

    @Post(':workId/retry')
    @HttpCode(200)
    @Allow.operator()
    @Describe('Make stuck work due now, unless it is already being tried', 'StuckWork')
    retry(
      @CurrentCaller() operator: OperatorCaller,
      @Param() { workId }: WorkPath,
    ): Promise<StuckWork> {
      return this.work.retry(operator, workId);
    }

    @Post(':workId/dismissal')
    @HttpCode(200)
    @Allow.operator()
    @Describe('Take a failed job, or an outbox row that was refused, off the list', 'StuckWork')
    dismiss(
      @CurrentCaller() operator: OperatorCaller,
      @Param() { workId }: WorkPath,
    ): Promise<StuckWork> {
      return this.work.dismiss(operator, workId);
    }
  }
  // OpenAPI's operation ids begin with this name, and must differ between the services.
  Object.defineProperty(StuckWorkController, 'name', { value: `StuckWorkController_${service}` });

  @Module({
    imports: [withModels(OutboxRow), ...imports],
    controllers: [StuckWorkController],
    providers: [StuckRows, StuckWorkService],
  })
  class StuckWorkModule {}
  return StuckWorkModule;
}
