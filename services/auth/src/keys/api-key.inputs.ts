import { API_SCOPES, type ApiKey, type ApiScope } from '@forecourt/contracts';
import { IdFilter, OneOf, RecordId, SomeOf, Text, newestFirst } from '@forecourt/platform';

export class ApiKeyPath {
  @RecordId() apiKeyId!: string;
}

export class ApiKeyFilter extends IdFilter {
  @OneOf(['active', 'revoked'], { optional: true }) status?: ApiKey['status'];
}

export const API_KEY_LIST = newestFirst(ApiKeyFilter, { lastUsedAt: 'lastUsedAt' });

export class NewApiKeyBody {
  @Text({ example: 'Our website' }) label!: string;
  @SomeOf(API_SCOPES, { about: 'Writing includes reading' }) scopes!: ApiScope[];
}
