import { API_SCOPES, type ApiKey, type ApiScope } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import { IssuedKeyRecord } from './issued-key.record';

@Schema(storedIn('apiKeys'))
export class ApiKeyRecord extends IssuedKeyRecord {
  @Prop({ type: [String], required: true, enum: API_SCOPES }) scopes!: ApiScope[];
  @Prop({ type: String, required: true }) ending!: string;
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
