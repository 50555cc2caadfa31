import { BRAND_ICONS, COLOR_PATTERN, type BrandColors, type BrandIcon } from '@forecourt/contracts';
import { BusinessPath, OneOf, Pattern, STORAGE_KEY_PATTERN, Text } from '@forecourt/platform';

const Color = (example: string) =>
  Pattern(COLOR_PATTERN, { example, wrong: '$property must be a colour written as #rrggbb.' });

export class ColorsBody implements BrandColors {
  @Color('#1d4ed8') primary!: string;
  @Color('#0f172a') secondary!: string;
  @Color('#f8fafc') background!: string;
  @Color('#0f172a') text!: string;
}

export class NameField {
  @Text({ optional: true, example: 'Sample Auto Group' }) name?: string;
}

export class BrandFilePath {
  @Pattern(STORAGE_KEY_PATTERN, {
    example: '00112233445566778899aabbccddeeff.png',
    wrong: 'key is not the key of a logo or a document.',
  })
  key!: string;
}

export class IconPath extends BusinessPath {
  @OneOf(BRAND_ICONS) icon!: BrandIcon;
}
