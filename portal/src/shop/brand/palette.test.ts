import { contrast, contrastProblem } from '@forecourt/contracts';
import fc from 'fast-check';
import { paletteOf } from './palette';

const color = fc
  .uint8Array({ minLength: 3, maxLength: 3 })
  .map((channels) => `#${Buffer.from(channels).toString('hex')}`);
const acceptedColors = fc
  .record({ primary: color, secondary: color, background: color, text: color })
  .filter((colors) => !contrastProblem(colors));

const PAGE = ['canvas', 'surface', 'sunken'];
const GROUNDS_OF_TEXT = {
  ink: PAGE,
  muted: PAGE,
  brand: PAGE,
  'brand-dark': ['brand-soft'],
  positive: ['positive-soft'],
  warning: [...PAGE, 'warning-soft'],
  danger: [...PAGE, 'danger-soft'],
  'on-brand': ['brand-fill', 'brand-fill-hover'],
  'on-header': ['night'],
  'on-night': ['night'],
  accent: ['night'],
};

test('contrast is the ratio that WCAG defines', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test('whichever colours the server accepts, they are shown and all text is readable', () => {
  fc.assert(
    fc.property(acceptedColors, (colors) => {
      const palette = paletteOf(colors);
      const unreadable = Object.entries(GROUNDS_OF_TEXT).flatMap(([text, grounds]) =>
        grounds
          .filter((ground) => contrast(palette[`--${text}`], palette[`--${ground}`]) < 4.5)
          .map((ground) => `${text} on ${ground}`),
      );
      expect(unreadable).toEqual([]);
      expect(palette).toMatchObject({
        '--brand-fill': colors.primary,
        '--night': colors.secondary,
        '--canvas': colors.background,
      });
    }),
    { seed: 20_240_301, numRuns: 1000 },
  );
});
