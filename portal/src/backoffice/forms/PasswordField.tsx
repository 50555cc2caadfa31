import Hide from '@mui/icons-material/VisibilityOffOutlined';
import Show from '@mui/icons-material/VisibilityOutlined';
import { IconButton, InputAdornment } from '@mui/material';
import { useState } from 'react';
import { Field, type FieldProps } from './Field';

type Props = Omit<FieldProps, 'type' | 'slotProps' | 'label'> & {
  label: string;
  autoComplete: 'current-password' | 'new-password';
};

export function PasswordField(props: Props) {
  const [isShown, setShown] = useState(false);
  const endAdornment = (
    <InputAdornment position="end">
      <IconButton
        edge="end"
        aria-label={`${isShown ? 'Hide' : 'Show'} ${props.label.toLowerCase()}`}
        // Keeps the caret in the field, so that a half-typed password is not yet called wrong.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setShown(!isShown)}
      >
        {isShown ? <Hide fontSize="small" /> : <Show fontSize="small" />}
      </IconButton>
    </InputAdornment>
  );
  return (
    <Field
      {...props}
      type={isShown ? 'text' : 'password'}
      slotProps={{
        input: { endAdornment },
        htmlInput: { autoCapitalize: 'none', spellCheck: false },
      }}
    />
  );
}
