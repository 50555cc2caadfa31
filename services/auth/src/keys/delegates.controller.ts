import type {
  DealerCaller,
  DealerSession,
  DelegateKey,
  IssuedKey,
  OperatorCaller,
} from '@forecourt/contracts';
import {
  Allow,
  BusinessPath,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  AccessKeyPath,
  KEY_LIST,
  KeyPath,
  NewKeyBody,
  ReasonBody,
  type KeyFilter,
} from './delegate-key.inputs';
import { DelegateKeysService } from './delegate-keys.service';
import { DelegateLinks } from './delegate-links';

@ApiTags('Delegate keys')
@Controller()
export class DelegatesController {
  constructor(
    private readonly keys: DelegateKeysService,
    private readonly links: DelegateLinks,
  ) {}

  @Get('business/auth/verify-delegate-access/:accessKey')
  @Allow.anyone()
  @Describe('Open a session with a delegate key', 'DealerSession')
  open(@Param() { accessKey }: AccessKeyPath): Promise<DealerSession> {
    return this.links.open(accessKey);
  }

  @Get('api/v1/delegate-keys')
  @Allow.dealer('keys', { evenWhenGated: true })
  @Describe("List the dealership's keys, operators' support keys among them", ['DelegateKey'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(KEY_LIST) list: ListQuery<KeyFilter>,
  ): Promise<Page<DelegateKey>> {
    return this.keys.list(caller, list);
  }

  @Post('api/v1/delegate-keys')
  @Allow.dealer('keys', { recentLogin: true })
  @Describe('Issue a key. It and its link are shown only this once', 'IssuedKey')
  issue(@CurrentCaller() caller: DealerCaller, @Body() body: NewKeyBody): Promise<IssuedKey> {
    return this.keys.issue(caller, body);
  }

  @Delete('api/v1/delegate-keys/:keyId')
  @Allow.dealer('keys', { evenWhenGated: true })
  @Describe('Revoke a key, which ends its sessions', 'DelegateKey')
  revoke(@CurrentCaller() caller: DealerCaller, @Param() { keyId }: KeyPath): Promise<DelegateKey> {
    return this.keys.revoke(caller, keyId);
  }

  @Post('api/v1/operator/businesses/:businessId/support-keys')
  @Allow.operator()
  @Describe(
    "Issue a one-hour support key. The dealership's owners are told the reason",
    'IssuedKey',
  )
  issueForSupport(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { businessId }: BusinessPath,
    @Body() { reason }: ReasonBody,
  ): Promise<IssuedKey> {
    return this.keys.issueForSupport(caller, businessId, reason);
  }
}
