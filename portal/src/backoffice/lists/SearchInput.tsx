import { LIMITS } from '@forecourt/contracts';
import Search from '@mui/icons-material/SearchRounded';
import { FilterLiveForm, TextInput } from 'react-admin';

export const SEARCH_DELAY_MS = 250;

/** Sets the list's `q` filter as it is typed. */
export function SearchInput(props: { label: string; placeholder?: string }) {
  const { label, placeholder = label } = props;
  return (
    <FilterLiveForm debounce={SEARCH_DELAY_MS}>
      <TextInput
        source="q"
        type="search"
        size="small"
        label={false}
        helperText={false}
        placeholder={placeholder}
        slotProps={{
          input: { startAdornment: <Search fontSize="small" color="action" sx={{ mr: 1 }} /> },
          htmlInput: { 'aria-label': label, maxLength: LIMITS.shortText },
        }}
      />
    </FilterLiveForm>
  );
}
