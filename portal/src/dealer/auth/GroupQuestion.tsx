import { ACCOUNT_TYPES, TEXTS, type AccountType } from '@forecourt/contracts';
import {
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
  Radio,
  RadioGroup,
} from '@mui/material';
import { useId } from 'react';
import { useController } from 'react-hook-form';

const { accountTypeRequired, accountTypeInvalid } = TEXTS.validation;

export function GroupQuestion() {
  const { field, fieldState } = useController<{ accountType: AccountType }>({
    name: 'accountType',
    rules: {
      required: accountTypeRequired,
      validate: (type) => ACCOUNT_TYPES.includes(type) || accountTypeInvalid,
    },
  });
  const labelId = useId();
  return (
    <FormControl error={fieldState.invalid} sx={{ mb: 1.5 }}>
      <FormLabel id={labelId} sx={{ color: 'text.primary', fontWeight: 600 }}>
        {TEXTS.signUp.groupQuestion}
      </FormLabel>
      <RadioGroup
        row
        aria-labelledby={labelId}
        name={field.name}
        value={field.value}
        onChange={field.onChange}
      >
        <FormControlLabel value="corporate" label="Yes" control={<Radio />} />
        <FormControlLabel value="individual" label="No" control={<Radio />} />
      </RadioGroup>
      {fieldState.error && <FormHelperText>{fieldState.error.message}</FormHelperText>}
    </FormControl>
  );
}
