import type { ApiKey, ApiScope } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import { IssuedKeyRecord } from '../credentials/issued-key.record';

@Schema(storedIn('apiKeys'))
export class ApiKeyRecord extends IssuedKeyRecord {
  @Prop({ type: [String] }) scopes!: ApiScope[];
  @Prop({ type: String }) ending!: string;
  @Prop({ type: Date }) lastUsedAt!: Date | null;
}

export const ACTIVE = { revokedAt: null };

export function toApiKey(key: ApiKeyRecord): ApiKey {
  return {
    id: key._id,
    label: key.label,
    scopes: key.scopes,
    ending: key.ending,
    issuedBy: key.issuerName,
    status: key.revokedAt ? 'revoked' : 'active',
    lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
    createdAt: key.createdAt.toISOString(),
  };
}
