import { READABLE_CONTRAST, channelsOf, contrast, type BrandColors } from '@forecourt/contracts';

const [WHITE, BLACK] = ['#ffffff', '#000000'];
const STEPS = 20;

/** `share` of the way from one color to the other. */
function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((start, index) =>
    Math.round(start + ((ends[index] ?? start) - start) * share),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

const textColorOn = (ground: string) =>
  contrast(ground, WHITE) >= contrast(ground, BLACK) ? WHITE : BLACK;

/** The color itself if it can be read on all of the grounds, or else its nearest shade that can. */
function readable(color: string, ...grounds: [string, ...string[]]): string {
  const ink = textColorOn(grounds[0]);
  for (let step = 0; step < STEPS; step++) {
    const shade = mix(color, ink, step / STEPS);
    if (grounds.every((ground) => contrast(shade, ground) >= READABLE_CONTRAST)) return shade;
  }
  return ink;
}

/** The values of tokens.css for a brand, such that all text stays readable. */
export function paletteOf({ primary, secondary, background, text }: BrandColors) {
  const ink = textColorOn(background);
  const paper = ink === WHITE ? BLACK : WHITE;
  const surface = mix(background, paper, ink === WHITE ? 0.3 : 0.85);
  /** A mid-tone background has no contrast to spare, so its tints may have to be paler. */
  const tint = (base: string, color: string, share: number) =>
    readable(mix(base, color, share), ink);
  const sunken = tint(background, text, 0.04);
  const onPage = (color: string, ...tints: string[]) =>
    readable(color, background, surface, sunken, ...tints);
  const tone = <Name extends string>(name: Name, color: string) => {
    const soft = tint(surface, color, 0.12);
    const tokens = { [`--${name}`]: onPage(color, soft), [`--${name}-soft`]: soft };
    return tokens as Record<`--${Name}` | `--${Name}-soft`, string>;
  };
  const brand = tone('brand', primary);
  const [onBrand, onHeader] = [textColorOn(primary), textColorOn(secondary)];

  return {
    'color-scheme': ink === WHITE ? 'dark' : 'light',
    '--canvas': background,
    '--surface': surface,
    '--sunken': sunken,
    '--ink': onPage(text),
    '--muted': onPage(mix(text, background, 0.3)),
    '--line': mix(background, text, 0.12),
    '--line-strong': mix(background, text, 0.32),
    ...brand,
    '--brand-dark': mix(brand['--brand'], ink, 0.2),
    '--brand-fill': primary,
    '--brand-fill-hover': mix(primary, onBrand === WHITE ? BLACK : WHITE, 0.2),
    '--on-brand': onBrand,
    '--night': secondary,
    '--on-header': onHeader,
    '--on-night': readable(mix(onHeader, secondary, 0.25), secondary),
    '--accent': readable(primary, secondary),
    ...tone('positive', '#0b6b53'),
    ...tone('warning', '#b87300'),
    ...tone('danger', '#b3261e'),
  };
}
