import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Box, FormHelperText } from '@mui/material';
import { useId } from 'react';
import { useController } from 'react-hook-form';

const { digits } = LIMITS.code;

function validateCode(code: string): string | undefined {
  if (code === '') return TEXTS.validation.otpRequired;
  return code.length < digits ? TEXTS.validation.otpTooShort : undefined;
}

/**
 * A mailed code. The cells only draw it: one real input lies over them, so that paste, autofill
 * and screen readers work as they do anywhere else.
 */
export function CodeField({ name, label }: { name: string; label: string }) {
  const { field, fieldState } = useController<Record<string, string>>({
    name,
    rules: { validate: validateCode },
  });
  const { ref, value, onChange, onBlur } = field;
  const { invalid, error } = fieldState;
  const problemId = useId();
  const activeCell = Math.min(value.length + 1, digits);

  return (
    <Box>
      <Box
        sx={{
          position: 'relative',
          display: 'flex',
          gap: 1.25,
          [`&:focus-within > span:nth-of-type(${activeCell})`]: {
            outline: '2px solid var(--focus)',
          },
        }}
      >
        {Array.from({ length: digits }, (_, index) => (
          <Box
            key={index}
            component="span"
            aria-hidden
            className="figure"
            sx={{
              display: 'grid',
              flex: 1,
              placeItems: 'center',
              height: 56,
              borderBottom: `3px solid var(${invalid ? '--danger' : '--muted'})`,
              borderRadius: '8px 8px 0 0',
              bgcolor: 'var(--canvas)',
            }}
          >
            {value[index]}
          </Box>
        ))}
        <Box
          component="input"
          ref={ref}
          autoFocus
          name={name}
          inputMode="numeric"
          autoComplete="one-time-code"
          aria-label={label}
          aria-invalid={invalid}
          aria-describedby={problemId}
          value={value}
          onChange={({ target }) => onChange(target.value.replaceAll(/\D/g, '').slice(0, digits))}
          onPaste={(event) => {
            // A whole code replaces a wrong one, where it would otherwise be cut off behind it.
            const pasted = event.clipboardData.getData('text').replaceAll(/\D/g, '');
            if (pasted.length !== digits) return;
            event.preventDefault();
            onChange(pasted);
          }}
          onBlur={onBlur}
          sx={{
            position: 'absolute',
            inset: 0,
            width: '100%',
            border: 0,
            outline: 'none',
            background: 'none',
            color: 'transparent',
            fontSize: '1rem',
            // Out of sight to the left, so that any click puts the caret after the last digit.
            textIndent: '-10em',
          }}
        />
      </Box>
      <FormHelperText
        error
        id={problemId}
        aria-live="polite"
        sx={{ minHeight: 40, textAlign: 'center' }}
      >
        {invalid && value.length < digits && (
          <b style={{ display: 'block' }}>{TEXTS.validation.required}</b>
        )}
        <span>{error?.message}</span>
      </FormHelperText>
    </Box>
  );
}
