import type { DealerCaller, Member, OperatorCaller } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ReasonBody } from '../keys/delegate-key.inputs';
import { MemberQueries } from './member-queries';
import { MembersService } from './members.service';
import {
  MEMBER_LIST,
  MemberPath,
  OPERATOR_MEMBER_LIST,
  RoleBody,
  type OperatorMemberFilter,
} from './team.inputs';

@ApiTags('Team')
@Controller('api/v1')
export class MembersController {
  constructor(
    private readonly queries: MemberQueries,
    private readonly members: MembersService,
  ) {}

  @Get('members')
  @Allow.dealer('team', { evenWhenGated: true })
  @Describe("List the dealership's team", ['Member'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(MEMBER_LIST) list: ListQuery<IdFilter>,
  ): Promise<Page<Member>> {
    return this.queries.list(caller, list);
  }

  @Put('members/:memberId')
  @Allow.dealer('team', { evenWhenGated: true, recentLogin: true })
  @Describe("Change a member's role", 'Member')
  changeRole(
    @CurrentCaller() caller: DealerCaller,
    @Param() { memberId }: MemberPath,
    @Body() { role }: RoleBody,
  ): Promise<Member> {
    return this.members.changeRole(caller, memberId, role);
  }

  @Delete('members/:memberId')
  @Allow.dealer('team', { evenWhenGated: true })
  @Describe('Remove a member, other than the last owner', { id: 'string' })
  async remove(
    @CurrentCaller() caller: DealerCaller,
    @Param() { memberId }: MemberPath,
  ): Promise<{ id: string }> {
    await this.members.remove(caller, memberId);
    return { id: memberId };
  }

  @Get('operator/members')
  @Allow.operator()
  @Describe("List dealerships' members", ['Member'])
  listForOperator(
    @CurrentCaller() caller: OperatorCaller,
    @ListOf(OPERATOR_MEMBER_LIST) list: ListQuery<OperatorMemberFilter>,
  ): Promise<Page<Member>> {
    return this.queries.list(caller, list);
  }

  @Post('operator/members/:memberId/two-step-reset')
  @HttpCode(200)
  @Allow.operator()
  @Describe("Turn off a member's two-step login. They are mailed the reason", 'Member')
  resetTwoStep(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { memberId }: MemberPath,
    @Body() { reason }: ReasonBody,
  ): Promise<Member> {
    return this.members.resetTwoStep(caller, memberId, reason);
  }
}
