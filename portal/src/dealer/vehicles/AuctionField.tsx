import { LIMITS, type SpecAuction } from '@forecourt/contracts';
import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import { useDealerProvider } from '../providers/data-provider';
import { describeAuction } from './auction-text';

export type ChosenAuction = Pick<SpecAuction, '_id' | 'title'> & Partial<SpecAuction>;

interface Props {
  /** The message when none is chosen. */
  required?: string;
  /** Whether to refuse those that are over. */
  openOnly?: boolean;
}

/** The `auction` of the surrounding form, found by its title. */
export function AuctionField({ required, openOnly = false }: Props) {
  const dataProvider = useDealerProvider();
  const { field, fieldState } = useController<{ auction: ChosenAuction | null }, 'auction'>({
    name: 'auction',
    rules: { required },
  });
  const [typed, setTyped] = useState('');
  const found = useQuery({
    queryKey: ['auctions', 'titled', typed],
    queryFn: () => dataProvider.searchAuctions(typed),
    placeholderData: keepPreviousData,
  });

  return (
    <Autocomplete<ChosenAuction>
      className="wide"
      value={field.value}
      options={found.data ?? []}
      loading={found.isPending}
      noOptionsText={
        found.error?.message ?? (typed ? 'No auction has this title.' : 'No auctions are planned.')
      }
      // The server has already searched.
      filterOptions={(options) => options}
      getOptionKey={({ _id }) => _id}
      getOptionLabel={({ title }) => title}
      getOptionDisabled={({ status }) => openOnly && status === 'ended'}
      isOptionEqualToValue={(option, value) => option._id === value._id}
      onChange={(_, auction) => field.onChange(auction)}
      onInputChange={(_, text, reason) =>
        setTyped(reason === 'input' ? text.trim().slice(0, LIMITS.shortText) : '')
      }
      renderOption={({ key, ...option }, auction) => (
        <li key={key} {...option}>
          <ListItemText primary={auction.title} secondary={describeAuction(auction)} />
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          label="Auction"
          error={fieldState.invalid}
          helperText={fieldState.error?.message ?? ' '}
        />
      )}
    />
  );
}
