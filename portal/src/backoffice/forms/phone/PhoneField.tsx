import Expand from '@mui/icons-material/ExpandMoreRounded';
import { Button, InputAdornment, Popover, TextField } from '@mui/material';
import { parseDigits, type CountryCode } from 'libphonenumber-js/min';
import { useLayoutEffect, useRef, useState, type ChangeEvent, type ClipboardEvent } from 'react';
import { useController } from 'react-hook-form';
import { countryOf } from './countries';
import { CountryList } from './CountryList';
import {
  countryOfNumber,
  DEFAULT_COUNTRY,
  formatAsTyped,
  moveToCountry,
  phoneProblem,
  readPhone,
  wholeNumberIn,
} from './phone-number';

const PLACEHOLDER = '1 (702) 123-4567';

export function PhoneField({ name, label }: { name: string; label: string }) {
  const { field, fieldState, formState } = useController<Record<string, string>>({
    name,
    // A number that is already saved must not keep the rest of a form from being saved.
    rules: {
      validate: (number): string | undefined =>
        isSaved(number) ? undefined : phoneProblem(number),
    },
  });
  const { ref, value, onChange, onBlur } = field;
  const isSaved = (number: string) =>
    number.length > 4 && number === formState.defaultValues?.[name];

  const [chosen, setChosen] = useState(DEFAULT_COUNTRY);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  // Formatting moves the text about, so the caret is remembered by the digits that follow it.
  const [caret, setCaret] = useState<{ input: HTMLInputElement; digitsAfter: number }>();
  const root = useRef<HTMLDivElement>(null);
  const country = countryOfNumber(value, chosen);

  useLayoutEffect(() => {
    if (!caret || caret.input !== document.activeElement) return;
    const tail = new RegExp(`(\\D*\\d){${caret.digitsAfter}}$`);
    const position = Math.max(1, caret.input.value.search(tail));
    caret.input.setSelectionRange(position, position);
  }, [caret]);

  function edit({ target: input, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const position = input.selectionStart ?? input.value.length;
    let after = input.value.slice(position);
    const tookSeparator = `+${parseDigits(input.value)}` === value;
    if (tookSeparator && (nativeEvent as InputEvent).inputType === 'deleteContentForward') {
      after = after.replace(/\d/, '');
    }
    onChange(readPhone(input.value.slice(0, position) + after, country));
    setCaret({ input, digitsAfter: parseDigits(after).length });
  }

  function paste(event: ClipboardEvent) {
    const whole = wholeNumberIn(event.clipboardData.getData('text'), country);
    if (!whole) return;
    event.preventDefault();
    onChange(whole);
  }

  function choose(iso: CountryCode) {
    setChosen(iso);
    onChange(moveToCountry(value, iso));
    setAnchor(null);
  }

  /** Tabbing in selects everything, and the first digit typed would replace the dial code. */
  function keepDialCode(input: HTMLInputElement) {
    if (value.length <= 4) input.setSelectionRange(input.value.length, input.value.length);
  }

  const startAdornment = (
    <InputAdornment position="start" sx={{ ml: -1, mr: 0.5 }}>
      <Button
        color="inherit"
        aria-haspopup="dialog"
        aria-label={`Country: ${countryOf(country).name} (${country})`}
        sx={{ minWidth: 0, px: 1 }}
        onClick={() => setAnchor(root.current)}
      >
        {country}
        <Expand fontSize="small" />
      </Button>
    </InputAdornment>
  );

  return (
    <>
      <TextField
        ref={root}
        inputRef={ref}
        type="tel"
        name={name}
        label={label}
        autoComplete="tel"
        placeholder={PLACEHOLDER}
        value={formatAsTyped(value)}
        error={fieldState.invalid}
        helperText={fieldState.error?.message ?? ' '}
        onChange={edit}
        onPaste={paste}
        onFocus={({ target }) => keepDialCode(target as HTMLInputElement)}
        onBlur={onBlur}
        slotProps={{ input: { startAdornment } }}
      />
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        anchorOrigin={{ vertical: 60, horizontal: 'left' }}
        disableRestoreFocus
        transitionDuration={0}
        onClose={() => setAnchor(null)}
        slotProps={{
          paper: { role: 'dialog', 'aria-label': 'Choose a country' },
          transition: { onExited: () => root.current?.querySelector('input')?.focus() },
        }}
      >
        <CountryList selected={country} onChoose={choose} />
      </Popover>
    </>
  );
}
