import { LIMITS, type Auction } from '@forecourt/contracts';
import { Stack } from '@mui/material';
import { useState } from 'react';
import { useCreate, useUpdate } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { Field, type FieldProps } from '../../backoffice/forms/Field';
import { FormModal } from '../../backoffice/forms/FormModal';
import { required } from '../../shared/validation';
import { fromLocalInput, TIME_ZONE, toLocalInput } from './local-time';

type AuctionFields = Pick<Auction, 'title' | 'startsAt' | 'endsAt'>;

const validateTime = required('Enter a date and a time.');

const validateEnd: FieldProps['validate'] = (endsAt, { startsAt }) =>
  validateTime(endsAt) ??
  (endsAt > String(startsAt) ? undefined : 'The end must be after the start.');

/** Makes an auction, or edits the one given. */
export function AuctionModal({ auction, onClose }: { auction?: Auction; onClose: () => void }) {
  const [create] = useCreate<Auction>('auctions', {}, { returnPromise: true });
  const [update] = useUpdate<Auction>('auctions', {}, { returnPromise: true });
  const send = auction ? update : create;
  const done = useRefreshAndNotify('auctions');
  const [initial] = useState<AuctionFields>({
    title: auction?.title ?? '',
    startsAt: auction ? toLocalInput(auction.startsAt) : '',
    endsAt: auction ? toLocalInput(auction.endsAt) : '',
  });

  async function save({ title, startsAt, endsAt }: AuctionFields) {
    // An untouched time stays as it is: the input drops seconds, and one hour a year comes twice.
    const data = {
      ...(title !== initial.title && { title }),
      ...(startsAt !== initial.startsAt && { startsAt: fromLocalInput(startsAt) }),
      ...(endsAt !== initial.endsAt && { endsAt: fromLocalInput(endsAt) }),
    };
    const saved = (await send('auctions', { id: auction?.id, data })) as Auction;
    await done(`${saved.title} was saved.`);
    onClose();
  }

  return (
    <FormModal<AuctionFields>
      title={auction ? 'Edit auction' : 'New auction'}
      defaults={initial}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        autoFocus
        name="title"
        label="Title"
        autoComplete="off"
        validate={required('Give the auction a title.')}
        slotProps={{ htmlInput: { maxLength: LIMITS.shortText } }}
      />
      <Stack direction={{ xs: 'column', sm: 'row' }} sx={{ gap: 2 }}>
        <TimeField name="startsAt" label="Starts" validate={validateTime} />
        <TimeField name="endsAt" label="Ends" validate={validateEnd} />
      </Stack>
    </FormModal>
  );
}

function TimeField(props: FieldProps) {
  return (
    <Field
      {...props}
      type="datetime-local"
      helperText={`${TIME_ZONE} time`}
      // Without a maximum, the year takes six digits.
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '9999-12-31T23:59' } }}
    />
  );
}
