import type { BrandColors } from './brands';

export const COLOR_PATTERN = /^#[0-9a-f]{6}$/i;

/** What WCAG 2 asks of ordinary text at level AA. */
export const READABLE_CONTRAST = 4.5;

/** Red, green and blue of `#rrggbb`, from 0 to 255. */
export function channelsOf(color: string): [number, number, number] {
  const at = (start: number) => parseInt(color.slice(start, start + 2), 16);
  return [at(1), at(3), at(5)];
}

function luminance(color: string): number {
  const linear = (channel: number) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  const [red, green, blue] = channelsOf(color);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG 2's ratio: 1 for equal colours, 21 for black on white. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Rounded down, so that a ratio that fails never reads as one that passes. */
export const formatContrast = (ratio: number) => `${Math.floor(ratio * 10) / 10}:1`;

/** The storefront finds readable companions for the other two colours, but not for these. */
export function contrastProblem({ text, background }: BrandColors): string | undefined {
  const ratio = contrast(text, background);
  if (ratio >= READABLE_CONTRAST) return undefined;
  return `Text on this background is hard to read: the contrast is ${formatContrast(ratio)}, and must be at least ${formatContrast(READABLE_CONTRAST)}. Make one darker or the other lighter.`;
}
