import type { Vehicle } from '@forecourt/contracts';
import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { debounce } from '@mui/material/utils';
import { useMemo, useState } from 'react';
import { useGetList } from 'react-admin';
import { useController } from 'react-hook-form';
import { NEWEST_FIRST } from '../../../backoffice/lists/RecordList';
import { SEARCH_DELAY_MS } from '../../../backoffice/lists/SearchInput';
import { identifiersOf } from '../../components/vehicle-identifiers';

const SUGGESTIONS = 10;

/** Picks one of the dealership's vehicles for the surrounding `<Form>`. */
export function VehicleField({ name }: { name: string }) {
  const { field, fieldState } = useController<Record<string, Vehicle | null>>({
    name,
    rules: { required: 'Choose the car.' },
  });
  const { ref, value, onChange, onBlur } = field;
  const [q, setQ] = useState('');
  const search = useMemo(() => debounce(setQ, SEARCH_DELAY_MS), []);
  const vehicles = useGetList<Vehicle>('vehicles', {
    filter: q ? { q } : {},
    sort: NEWEST_FIRST,
    pagination: { page: 1, perPage: SUGGESTIONS },
  });

  return (
    <Autocomplete
      autoHighlight
      value={value}
      options={vehicles.data ?? []}
      loading={vehicles.isPending}
      noOptionsText={vehicles.error?.message ?? 'No car matches'}
      // The server has searched already, and by more than the title.
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={({ title }) => title}
      isOptionEqualToValue={(option, chosen) => option.id === chosen.id}
      onChange={(_event, vehicle) => onChange(vehicle)}
      onInputChange={(_event, text, reason) => search(reason === 'input' ? text.trim() : '')}
      onBlur={onBlur}
      renderOption={({ key, ...option }, vehicle) => (
        <li key={key} {...option}>
          <ListItemText primary={vehicle.title} secondary={identifiersOf(vehicle)} />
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
