import { Box, MenuItem, MenuList, TextField, Typography } from '@mui/material';
import type { CountryCode } from 'libphonenumber-js/min';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { searchCountries } from './countries';

const SEARCH_DEBOUNCE_MS = 250;
const SCROLL_DELAY_MS = 100;

interface Props {
  selected: CountryCode;
  onChoose: (country: CountryCode) => void;
}

export function CountryList({ selected, onChoose }: Props) {
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const countries = useMemo(() => searchCountries(query), [query]);
  const list = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  useEffect(() => {
    list.current?.scrollTo(0, 0);
    if (query !== '') return;
    const showSelected = () =>
      list.current?.querySelector('.Mui-selected')?.scrollIntoView({ block: 'nearest' });
    const timer = setTimeout(showSelected, SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [query]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    if (event.key === 'ArrowDown') {
      list.current?.querySelector<HTMLElement>(query ? 'li' : '.Mui-selected')?.focus();
      return;
    }
    // The list may still be waiting for the debounce.
    const best = typed.trim() ? searchCountries(typed)[0]?.iso : selected;
    if (best) onChoose(best);
  }

  return (
    <Box sx={{ width: 340, maxWidth: '100%' }}>
      <Box sx={{ p: 1.5, pb: 1 }}>
        <TextField
          autoFocus
          size="small"
          placeholder="Country or dial code"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
          slotProps={{ htmlInput: { 'aria-label': 'Search countries', autoComplete: 'off' } }}
        />
      </Box>
      {countries.length === 0 ? (
        <Typography role="status" color="textSecondary" sx={{ p: 2 }}>
          No country matches. Try its dial code.
        </Typography>
      ) : (
        <MenuList ref={list} aria-label="Countries" sx={{ maxHeight: 260, overflowY: 'auto' }}>
          {countries.map(({ iso, name, dialCode }) => (
            <MenuItem
              key={iso}
              selected={iso === selected}
              sx={{
                justifyContent: 'space-between',
                gap: 2,
                whiteSpace: 'normal',
                '&.Mui-focusVisible': { outlineOffset: -2 },
              }}
              onClick={() => onChoose(iso)}
            >
              {name} <span className="muted">+{dialCode}</span>
            </MenuItem>
          ))}
        </MenuList>
      )}
    </Box>
  );
}
