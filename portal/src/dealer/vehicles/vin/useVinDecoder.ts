import { cleanVin, passesVinCheck, TEXTS } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { vehicleActions } from '../actions';
import type { FieldName, FormValues } from '../form/fields';
import { prefill, type Prefill } from './prefill';

export function useVinDecoder() {
  const form = useFormContext<FormValues>();
  const earlier = useRef<Prefill>({});
  const decoding = useMutation({ mutationFn: vehicleActions.decodeVin });

  function decode(typed = form.getValues('vin')) {
    const vin = cleanVin(typed);
    if (vin === '') {
      form.setError('vin', { message: TEXTS.validation.vinRequired }, { shouldFocus: true });
      return;
    }
    decoding.mutate(vin, {
      onSuccess({ specification }) {
        if (cleanVin(form.getValues('vin')) !== vin) return;
        // A pasted VIN loses its separators. A classic's own may be part of it.
        if (passesVinCheck(vin)) form.setValue('vin', vin);
        earlier.current = prefill(specification, form.getValues(), earlier.current);
        for (const [name, text] of Object.entries(earlier.current)) {
          form.setValue(name as FieldName, text, { shouldValidate: text !== '' });
        }
      },
    });
  }

  return { decode, decoding };
}
