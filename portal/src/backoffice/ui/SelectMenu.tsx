import { TextField } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** Where the text beside it says what it is for. */
  hidesLabel?: boolean;
  value: string | number;
  disabled?: boolean;
  onChange: (value: string) => void;
  children: ReactNode;
}

/** A native menu outside any form. */
export function SelectMenu({ label, hidesLabel, onChange, ...rest }: Props) {
  return (
    <TextField
      {...rest}
      select
      size="small"
      label={hidesLabel ? undefined : label}
      onChange={({ target }) => onChange(target.value)}
      sx={{ '& select': { textOverflow: 'ellipsis' } }}
      slotProps={{
        select: { native: true },
        inputLabel: { shrink: true },
        htmlInput: hidesLabel ? { 'aria-label': label } : undefined,
      }}
    />
  );
}
