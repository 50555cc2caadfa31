import { Box, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useId } from 'react';
import { useController } from 'react-hook-form';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';

export interface Choice {
  label: string;
  about: string;
}

interface Props {
  name: string;
  label: string;
  /** By value. */
  choices: Record<string, Choice>;
}

const card = {
  m: 0,
  py: 1,
  pr: 1.5,
  pl: 0.5,
  gap: 0.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  '&:has(:checked)': { borderColor: 'primary.main', bgcolor: 'var(--brand-soft)' },
};

/** Radio buttons of the surrounding `<Form>`, each explained in a line. */
export function ChoiceField({ name, label, choices }: Props) {
  const labelId = useId();
  const { field, fieldState } = useController<Record<string, string>>({ name });
  const { value, onChange } = field;
  return (
    <Box sx={{ mb: 1 }}>
      <Typography id={labelId} variant="body2" sx={{ mb: 1, fontWeight: 600 }}>
        {label}
      </Typography>
      <RadioGroup aria-labelledby={labelId} value={value} onChange={onChange} sx={{ gap: 1 }}>
        {Object.entries(choices).map(([key, choice]) => (
          <FormControlLabel
            key={key}
            value={key}
            control={<Radio size="small" />}
            label={<ChoiceText {...choice} />}
            sx={card}
          />
        ))}
      </RadioGroup>
      <ErrorMessage>{fieldState.error?.message}</ErrorMessage>
    </Box>
  );
}

function ChoiceText({ label, about }: Choice) {
  return (
    <>
      <Box component="span" sx={{ display: 'block', fontWeight: 600 }}>
        {label}
      </Box>{' '}
      <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
        {about}
      </Typography>
    </>
  );
}
