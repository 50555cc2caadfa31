import type { Vehicle } from '@forecourt/contracts';
import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { debounce } from '@mui/material/utils';
import { useMemo, useState } from 'react';
import { useGetList } from 'react-admin';
import { useController } from 'react-hook-form';
import { SEARCH_DELAY_MS } from '../../../backoffice/lists/SearchInput';
import { NEWEST_FIRST } from '../../../backoffice/lists/RecordList';
import { identifiersOf } from '../../vehicles/vehicle-parts';

const SUGGESTIONS = 10;

/** Picks one of the dealership's cars for the surrounding `<Form>`. */
export function VehicleField({ name }: { name: string }) {
  const { field, fieldState } = useController<Record<string, Vehicle | null>>({
    name,
    rules: { required: 'Choose the car.' },
  });
  const { ref, value, onChange, onBlur } = field;
  const [q, setQ] = useState('');
  const search = useMemo(() => debounce(setQ, SEARCH_DELAY_MS), []);
  const cars = useGetList<Vehicle>('vehicles', {
    filter: q ? { q } : {},
    sort: NEWEST_FIRST,
    pagination: { page: 1, perPage: SUGGESTIONS },
  });

  return (
    <Autocomplete
      autoHighlight
      value={value}
      options={cars.data ?? []}
      loading={cars.isPending}
      noOptionsText={cars.error?.message ?? 'No car matches'}
      // The server has searched already, and by more than the title.
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={({ title }) => title}
      isOptionEqualToValue={(option, chosen) => option.id === chosen.id}
      onChange={(_event, car) => onChange(car)}
      onInputChange={(_event, text, reason) => search(reason === 'input' ? text.trim() : '')}
      onBlur={onBlur}
      renderOption={({ key, ...option }, car) => (
        <li key={key} {...option}>
          <ListItemText primary={car.title} secondary={identifiersOf(car)} />
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          inputRef={ref}
          label="Car"
          error={fieldState.invalid}
          helperText={fieldState.error?.message ?? 'Search by words, stock number or VIN.'}
        />
      )}
    />
  );
}
