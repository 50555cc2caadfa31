import { LIMITS, type IssuedKey, type Vehicle } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Field } from '../../../backoffice/forms/Field';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { SelectField } from '../../../backoffice/forms/SelectField';
import { IssuedLinkModal } from '../../../backoffice/ui/IssuedLinkModal';
import { required } from '../../../shared/validation';
import { useDealerProvider } from '../../providers/data-provider';
import { KeyRights } from './KeyRights';
import { VehicleField } from './VehicleField';

const LIFETIMES = Object.entries({
  1: '1 hour',
  24: '1 day',
  [7 * 24]: '1 week',
  [30 * 24]: '30 days',
  [90 * 24]: '90 days',
  [LIMITS.delegateKey.maxHours]: '1 year',
});

const REACHES = Object.entries({ dealership: 'Every car', vehicle: 'One car' });

interface Values {
  label: string;
  expiresInHours: string;
  reach: 'dealership' | 'vehicle';
  vehicle: Vehicle | null;
}

export function IssueKeyModal({ onClose }: { onClose: () => void }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify('delegate-keys');
  const [issued, setIssued] = useState<IssuedKey>();

  async function issue({ label, expiresInHours, reach, vehicle }: Values) {
    const vehicleId = reach === 'vehicle' ? vehicle?.id : undefined;
    setIssued(
      await dataProvider.issueDelegateKey({
        label,
        expiresInHours: Number(expiresInHours),
        vehicleId,
      }),
    );
    await done();
  }

  if (issued) {
    const advice = 'You can revoke it here at any time.';
    return <IssuedLinkModal issued={issued} advice={advice} onClose={onClose} />;
  }
  return (
    <FormModal<Values>
      title="Issue a delegate key"
      defaults={{ label: '', expiresInHours: '24', reach: 'dealership', vehicle: null }}
      submitLabel="Issue key"
      onSubmit={issue}
      onClose={onClose}
    >
      <KeyFields />
    </FormModal>
  );
}

function KeyFields() {
  const isForOneVehicle = useWatch<Values>({ name: 'reach' }) === 'vehicle';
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
        <SelectField name="expiresInHours" label="Works for" choices={LIFETIMES} />
        <SelectField name="reach" label="Reaches" choices={REACHES} />
      </Box>
      {isForOneVehicle && <VehicleField name="vehicle" />}
      <KeyRights isForOneVehicle={isForOneVehicle} />
    </>
  );
}
