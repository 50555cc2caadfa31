import { KEY_STATUSES, LIMITS, type KeyStatus } from '@forecourt/contracts';
import { IdFilter, Numeric, OneOf, RecordId, Text, newestFirst } from '@forecourt/platform';
import { EXAMPLE_SECRET } from '../credentials/bearer-secrets';

export class KeyPath {
  @RecordId() keyId!: string;
}

export class AccessKeyPath {
  @Text({ example: EXAMPLE_SECRET }) accessKey!: string;
}

export class KeyFilter extends IdFilter {
  @OneOf(KEY_STATUSES, { optional: true }) status?: KeyStatus;
}

export const KEY_LIST = newestFirst(KeyFilter, { expiresAt: 'expiresAt' });

const { maxHours } = LIMITS.delegateKey;

export class NewKeyBody {
  @Text({ example: 'Weekend cover' })
  label!: string;

  @Numeric({
    example: 24,
    min: 0.0001,
    max: maxHours,
    decimals: 4,
    wrong: 'expiresInHours must be above 0.',
  })
  expiresInHours!: number;

  @RecordId({ optional: true, about: 'The only car that the key reaches' })
  vehicleId?: string;
}

export class ReasonBody {
  @Text({
    example: 'Asked for help with the feed.',
    max: LIMITS.message,
    about: 'Shown to the dealer',
  })
  reason!: string;
}
