import { cleanVin, tidyVin, VIN_LENGTH, vinWarnings } from '@forecourt/contracts';
import Scan from '@mui/icons-material/QrCodeScannerRounded';
import { Alert, Button, Link } from '@mui/material';
import { useState } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { FieldPairs } from '../../../backoffice/forms/FieldPairs';
import { paths } from '../../paths';
import type { FormValues } from '../form/fields';
import { VehicleField } from '../form/VehicleField';
import { DecodedNotice } from './DecodedNotice';
import { ScanModal } from './ScanModal';
import type { VinDecoder } from './useVinDecoder';

interface Props {
  decoder: VinDecoder;
  /** The vehicle that a save found to have this VIN already. */
  duplicate?: { id: string; vin: string };
}

export function VinField({ decoder, duplicate }: Props) {
  const form = useFormContext<FormValues>();
  const { touchedFields, isSubmitting } = useFormState<FormValues>({ name: 'vin' });
  const vin = tidyVin(useWatch<FormValues, 'vin'>({ name: 'vin' }));
  const { decode, decoding } = decoder;
  const [isScanning, setScanning] = useState(false);
  const outcome = decoding.variables === cleanVin(vin) ? decoding : undefined;
  // Not while it is being typed for the first time, when it is bound to be short.
  const warnings = touchedFields.vin || outcome ? vinWarnings(vin).join(' ') : '';

  function takeScanned(scanned: string) {
    setScanning(false);
    form.setValue('vin', scanned, { shouldValidate: true });
    decode();
  }

  return (
    <FieldPairs sx={{ mb: 1 }}>
      <VehicleField
        name="vin"
        className="wide"
        helperText={
          warnings ? (
            <span role="status" style={{ color: 'var(--warning)' }}>
              {warnings} You can still save it.
            </span>
          ) : (
            'Scan or type it, and we fill in the rest.'
          )
        }
        htmlInput={{
          autoCapitalize: 'characters',
          autoCorrect: 'off',
          spellCheck: false,
          onBlur: decoder.decodeIfCorrected,
          style: { textTransform: 'uppercase', letterSpacing: '0.06em' },
        }}
        onInput={({ target }) => {
          const typed = (target as HTMLInputElement).value;
          if (cleanVin(typed).length === VIN_LENGTH) decode(typed);
        }}
        onKeyDown={(event) => {
          // A handheld scanner ends with Enter, which would save the form.
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (!outcome?.isPending) decode();
        }}
      />
      <Button
        variant="outlined"
        startIcon={<Scan />}
        disabled={isSubmitting}
        onClick={() => setScanning(true)}
      >
        Scan VIN
      </Button>
      <Button
        variant="outlined"
        loading={outcome?.isPending ?? false}
        loadingPosition="start"
        disabled={isSubmitting}
        onClick={() => decode()}
      >
        Decode VIN
      </Button>

      {duplicate && tidyVin(duplicate.vin) === vin && (
        <Alert className="wide" severity="error">
          {/* Only a tab that has an opener inherits a delegate's session. */}
          <Link href={paths.vehicle(duplicate.id)} target="_blank" rel="opener" color="inherit">
            Open the car that has this VIN
          </Link>{' '}
          in a new tab. This form is kept.
        </Alert>
      )}
      {outcome?.error && (
        <Alert className="wide" severity="warning">
          <strong>{outcome.error.message}</strong>
          <p>You can fill in the details by hand.</p>
        </Alert>
      )}
      {outcome?.data && (
        <DecodedNotice
          specification={outcome.data}
          onOverwrite={() => decoder.overwrite(outcome.data)}
        />
      )}
      {isScanning && <ScanModal onScan={takeScanned} onClose={() => setScanning(false)} />}
    </FieldPairs>
  );
}
