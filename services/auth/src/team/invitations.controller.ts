import type {
  DealerCaller,
  DealerSession,
  Invitation,
  InvitationPreview,
} from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { InvitationAcceptance } from './invitation-acceptance';
import { InvitationsService } from './invitations.service';
import {
  AcceptanceBody,
  INVITATION_LIST,
  InvitationBody,
  InvitationPath,
  InvitationTokenBody,
} from './team.inputs';

@ApiTags('Team')
@Controller('api/v1/invitations')
export class InvitationsController {
  constructor(
    private readonly invitations: InvitationsService,
    private readonly acceptance: InvitationAcceptance,
  ) {}

  @Get()
  @Allow.dealer('team', { evenWhenGated: true })
  @Describe('List the invitations that are waiting', ['Invitation'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(INVITATION_LIST) list: ListQuery<IdFilter>,
  ): Promise<Page<Invitation>> {
    return this.invitations.list(caller, list);
  }

  @Post()
  @Allow.dealer('team', { recentLogin: true })
  @Describe('Invite someone by mail, or invite them again', 'Invitation')
  invite(@CurrentCaller() caller: DealerCaller, @Body() body: InvitationBody): Promise<Invitation> {
    return this.invitations.invite(caller, body);
  }

  @Delete(':invitationId')
  @Allow.dealer('team', { evenWhenGated: true })
  @Describe('Withdraw an invitation', { id: 'string' })
  async withdraw(
    @CurrentCaller() caller: DealerCaller,
    @Param() { invitationId }: InvitationPath,
  ): Promise<{ id: string }> {
    await this.invitations.withdraw(caller, invitationId);
    return { id: invitationId };
  }

  @Post('preview')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Read an invitation by its token, without using it up', 'InvitationPreview')
  preview(@Body() { token }: InvitationTokenBody): Promise<InvitationPreview> {
    return this.acceptance.preview(token);
  }

  @Post('accept')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Join the team and log in', 'DealerSession')
  accept(@Body() body: AcceptanceBody): Promise<DealerSession> {
    return this.acceptance.accept(body);
  }
}
