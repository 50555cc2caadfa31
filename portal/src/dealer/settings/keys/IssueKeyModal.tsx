import { LIMITS, type IssuedKey, type Vehicle } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { FormModal } from '../../../backoffice/FormModal';
import { IssuedLinkModal } from '../../../backoffice/IssuedLinkModal';
import { useDone } from '../../../backoffice/useDone';
import { required } from '../../../shared/validation';
import { Field } from '../../forms/Field';
import { issueKey } from './actions';
import { CarField } from './CarField';
import { KeyRights } from './KeyRights';

const LIFETIMES = [
  { hours: 1, label: '1 hour' },
  { hours: 24, label: '1 day' },
  { hours: 7 * 24, label: '1 week' },
  { hours: 30 * 24, label: '30 days' },
  { hours: 90 * 24, label: '90 days' },
  { hours: LIMITS.delegateKey.maxHours, label: '1 year' },
];

interface Values {
  label: string;
  expiresInHours: string;
  reach: 'dealership' | 'vehicle';
  car: Vehicle | null;
}

export function IssueKeyModal({ onClose }: { onClose: () => void }) {
  const done = useDone('delegate-keys');
  const [issued, setIssued] = useState<IssuedKey>();

  async function issue({ label, expiresInHours, reach, car }: Values) {
    const vehicleId = reach === 'vehicle' ? car?.id : undefined;
    setIssued(await issueKey({ label, expiresInHours: Number(expiresInHours), vehicleId }));
    await done();
  }

  if (issued) {
    const advice = 'You can revoke it here at any time.';
    return <IssuedLinkModal issued={issued} advice={advice} onClose={onClose} />;
  }
  return (
    <FormModal<Values>
      title="Issue a delegate key"
      defaults={{ label: '', expiresInHours: '24', reach: 'dealership', car: null }}
      submitLabel="Issue key"
      onSubmit={issue}
      onClose={onClose}
    >
      <KeyFields />
    </FormModal>
  );
}

function KeyFields() {
  const isForOneCar = useWatch<Values>({ name: 'reach' }) === 'vehicle';
  const nativeMenu = { select: true, slotProps: { select: { native: true } } };
  return (
    <>
      <Field
        autoFocus
        name="label"
        label="Label"
        autoComplete="off"
        helperText="Who or what it is for, such as “Photographer”."
        validate={required('Give the key a label.')}
        slotProps={{ htmlInput: { maxLength: LIMITS.shortText } }}
      />
      <Box sx={{ display: 'flex', gap: 1.5, mt: 1 }}>
        <Field name="expiresInHours" label="Works for" {...nativeMenu}>
          {LIFETIMES.map(({ hours, label }) => (
            <option key={hours} value={hours}>
              {label}
            </option>
          ))}
        </Field>
        <Field name="reach" label="Reaches" {...nativeMenu}>
          <option value="dealership">Every car</option>
          <option value="vehicle">One car</option>
        </Field>
      </Box>
      {isForOneCar && <CarField name="car" />}
      <KeyRights isForOneCar={isForOneCar} />
    </>
  );
}
