import { TextField, type TextFieldProps } from '@mui/material';
import { useController } from 'react-hook-form';

export type FieldProps = Omit<TextFieldProps, 'name' | 'value' | 'onChange' | 'onBlur'> & {
  name: string;
  /** Returns what is wrong, if anything. */
  validate?: (text: string, values: Record<string, unknown>) => string | undefined;
  /** Fields whose rules read this one, and are checked again when it changes. */
  deps?: string[];
};

/** A text field of the surrounding `<Form>`. */
export function Field({ name, validate, deps, helperText, ...rest }: FieldProps) {
  const { field, fieldState } = useController<Record<string, string>>({
    name,
    rules: { validate, deps },
  });
  const { ref, ...input } = field;
  return (
    <TextField
      {...rest}
      {...input}
      inputRef={ref}
      error={fieldState.invalid}
      // The line is always there, or an error shown on blur would move the button being clicked.
      helperText={fieldState.error?.message ?? helperText ?? ' '}
    />
  );
}
