import { AD_CHANNELS, STORE_CODE_PATTERN, type AdChannel } from '@forecourt/contracts';
import { IdFilter, OneOf, Pattern, Text, type ListShape } from '@forecourt/platform';

export class AdDetailsBody {
  @Pattern(STORE_CODE_PATTERN, {
    blank: 'clears',
    example: 'LOT-1',
    wrong: 'A store code has up to 64 letters, digits, hyphens and underscores.',
  })
  storeCode?: string | null;
  @Text({ blank: 'refused', example: '120 Sample Avenue' }) street?: string;
  @Text({ blank: 'refused', example: 'Reno' }) city?: string;
  @Text({ blank: 'refused', example: 'NV' }) region?: string;
  @Text({ blank: 'refused', example: '89501' }) postalCode?: string;
  @Text({ blank: 'refused', example: 'US' }) country?: string;
}

export class FeedPath {
  @Pattern(/^[0-9a-f]{64}$/, {
    example: '0123456789abcdef'.repeat(4),
    wrong: 'This is not a whole feed URL. Copy it again.',
  })
  feedToken!: string;
}

export class LeftOutFilter extends IdFilter {
  @OneOf(AD_CHANNELS, { optional: true }) channel?: AdChannel;
}

export const LEFT_OUT_LIST: ListShape<LeftOutFilter> = {
  filter: LeftOutFilter,
  sortable: {},
  defaultSort: ['id', 'DESC'],
};
