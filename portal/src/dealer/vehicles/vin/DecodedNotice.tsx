import { composeTitle, type VinSpecification } from '@forecourt/contracts';
import { Alert, Button } from '@mui/material';
import { useWatch } from 'react-hook-form';
import type { FormValues } from '../form/fields';
import { contradicts } from './prefill';

interface Props {
  car: VinSpecification;
  onOverwrite: () => void;
}

export function DecodedNotice({ car, onOverwrite }: Props) {
  if (!contradicts(car, useWatch<FormValues>() as FormValues)) {
    return (
      <Alert className="wide" severity="success" role="status">
        Decoded. Check the details below.
      </Alert>
    );
  }
  return (
    <Alert className="wide" severity="warning" role="status">
      <p>
        Decoded. This VIN is a <strong>{composeTitle({ ...car, trim: null })}</strong>, and the
        details below say otherwise.
      </p>
      <Button variant="outlined" size="small" sx={{ mt: 1 }} onClick={onOverwrite}>
        Use the VIN’s details
      </Button>
    </Alert>
  );
}
