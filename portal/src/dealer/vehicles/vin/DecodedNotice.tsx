import { composeTitle, type VinSpecification } from '@forecourt/contracts';
import { Alert, Button } from '@mui/material';
import { useWatch } from 'react-hook-form';
import type { FormValues } from '../form/fields';
import { contradicts } from './prefill';

interface Props {
  specification: VinSpecification;
  onOverwrite: () => void;
}

export function DecodedNotice({ specification, onOverwrite }: Props) {
  if (!contradicts(specification, useWatch<FormValues>() as FormValues)) {
    return (
      <Alert className="wide" severity="success" role="status">
        Decoded. Check the details below.
      </Alert>
    );
  }
  return (
    <Alert className="wide" severity="warning" role="status">
      <p>
        Decoded. This VIN is a <strong>{composeTitle({ ...specification, trim: null })}</strong>,
        and the details below say otherwise.
      </p>
      <Button variant="outlined" size="small" sx={{ mt: 1 }} onClick={onOverwrite}>
        Use the VIN’s details
      </Button>
    </Alert>
  );
}
