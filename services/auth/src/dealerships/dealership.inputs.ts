import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Email, Flag, Phone, RecordId, Text } from '@forecourt/platform';

const { validation } = TEXTS;

export class DealershipBody {
  @Text({ example: 'Harbor Motors', missing: validation.businessNameRequired })
  dealershipName!: string;

  @Text({ example: '1 Example Road, Reno, NV', missing: validation.businessAddressRequired })
  dealershipAddress!: string;

  @Phone({ missing: validation.phoneRequired })
  phoneNumber!: string;

  @Email({ missing: validation.crmEmailRequired })
  crmEmail!: string;

  @Email({ optional: true, about: 'The address that buyers see' })
  contactEmail?: string;
}

export class ToggleSyncQuery {
  @RecordId({ optional: true })
  businessId?: string;

  @Flag()
  isSyncOn!: boolean;

  @Text({
    optional: true,
    example: 'https://dealer.example.com/inventory.csv',
    max: LIMITS.feed.urlLength,
    about: 'The feed URL; required to turn sync on',
  })
  syncId?: string;
}
