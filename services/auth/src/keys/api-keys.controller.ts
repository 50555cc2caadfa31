import type { ApiKey, DealerCaller, IssuedApiKey } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { API_KEY_LIST, ApiKeyPath, NewApiKeyBody, type ApiKeyFilter } from './api-key.inputs';
import { ApiKeysService } from './api-keys.service';

@ApiTags('API keys')
@Controller('api/v1/api-keys')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeysService) {}

  @Get()
  @Allow.dealer('keys', { evenWhenGated: true })
  @Describe("List the dealership's API keys", ['ApiKey'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(API_KEY_LIST) list: ListQuery<ApiKeyFilter>,
  ): Promise<Page<ApiKey>> {
    return this.keys.list(caller, list);
  }

  @Post()
  @Allow.dealer('keys', { recentLogin: true })
  @Describe('Issue an API key. It is shown only this once', 'IssuedApiKey')
  issue(@CurrentCaller() caller: DealerCaller, @Body() body: NewApiKeyBody): Promise<IssuedApiKey> {
    return this.keys.issue(caller, body);
  }

  @Delete(':apiKeyId')
  @Allow.dealer('keys', { evenWhenGated: true })
  @Describe('Revoke an API key. Safe to repeat', 'ApiKey')
  revoke(@CurrentCaller() caller: DealerCaller, @Param() path: ApiKeyPath): Promise<ApiKey> {
    return this.keys.revoke(caller, path.apiKeyId);
  }
}
