import {
  BRAND_COLORS,
  COLOR_PATTERN,
  READABLE_CONTRAST,
  contrast,
  contrastProblem,
  formatContrast,
  type BrandColors,
} from '@forecourt/contracts';
import { Alert, Box } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { Field } from '../../backoffice/forms/Field';
import { FieldGrid } from '../../backoffice/forms/FieldGrid';
import type { BrandValues } from './useBrandDraft';

const LABELS: Record<keyof BrandColors, { label: string; use: string }> = {
  primary: { label: 'Primary', use: 'Buttons and links' },
  secondary: { label: 'Secondary', use: 'The header, behind your logo' },
  background: { label: 'Background', use: 'The page' },
  text: { label: 'Text', use: 'Headings and text' },
};

const validateColor = (text: string) =>
  COLOR_PATTERN.test(text) ? undefined : 'Write it as #rrggbb, such as #1d4ed8.';

const SWATCH = { width: 32, height: 32, flex: 'none', p: 0, border: 0, background: 'none' };

export function ColorFields({ colors }: { colors: BrandColors }) {
  const { setValue, trigger } = useFormContext<BrandValues>();
  return (
    <div className="stack" style={{ gap: 8 }}>
      <FieldGrid>
        {BRAND_COLORS.map((name) => {
          const { label, use } = LABELS[name];
          const picker = (
            <Box
              component="input"
              type="color"
              aria-label={`Pick the ${name} colour`}
              value={colors[name].toLowerCase()}
              onChange={({ target }) => {
                setValue(name, target.value);
                void trigger(BRAND_COLORS);
              }}
              sx={{ ...SWATCH, cursor: 'pointer' }}
            />
          );
          return (
            <Field
              key={name}
              name={name}
              label={label}
              helperText={use}
              validate={validateColor}
              deps={['text']}
              sx={{ mb: 1 }}
              slotProps={{ input: { endAdornment: picker }, htmlInput: { spellCheck: false } }}
            />
          );
        })}
      </FieldGrid>
      <ContrastCheck colors={colors} />
    </div>
  );
}

function ContrastCheck({ colors }: { colors: BrandColors }) {
  const { primary, background, text } = colors;
  const problem = contrastProblem(colors);
  return (
    <Alert role="status" severity={problem ? 'error' : 'success'}>
      {problem ??
        `Text is easy to read: its contrast is ${formatContrast(contrast(text, background))}.`}
      {!problem &&
        contrast(primary, background) < READABLE_CONTRAST &&
        ' Your primary colour is too close to the background for text, so links get a shade of it.'}
    </Alert>
  );
}
