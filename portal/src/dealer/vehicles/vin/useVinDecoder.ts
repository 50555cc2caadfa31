import { cleanVin, passesVinCheck, TEXTS, type VinSpecification } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { isTransient } from '../../../shared/api/api-error';
import { useDealerProvider } from '../../providers/data-provider';
import type { FieldName, FormValues } from '../form/fields';
import { contradicts, detailsOf, prefill, type Prefill } from './prefill';

export type VinDecoder = ReturnType<typeof useVinDecoder>;

/** The VIN that the form's details belong to. */
interface Source {
  vin: string;
  /** What it put in the form. A stored vehicle does not say, so its VIN has to be decoded to know. */
  filled?: Prefill;
}

export function useVinDecoder(form: UseFormReturn<FormValues>, storedVin: string | null) {
  const dataProvider = useDealerProvider();
  const source = useRef<Source>({ vin: cleanVin(storedVin ?? '') });
  const pendingDecode = useRef<Promise<VinSpecification | undefined>>(undefined);
  const typedVin = () => cleanVin(form.getValues('vin'));

  function fill(vin: string, specification: Partial<VinSpecification>, earlier: Prefill) {
    const filled = prefill(specification, form.getValues(), earlier);
    source.current = { vin, filled };
    for (const [name, text] of Object.entries(filled)) {
      form.setValue(name as FieldName, text, { shouldValidate: text !== '' });
    }
  }

  async function filledEarlier(): Promise<Prefill> {
    const { vin, filled } = source.current;
    if (filled || vin === '') return filled ?? {};
    const specification = await dataProvider.decodeVin(vin).catch((error: unknown) => {
      // Going on would take the other vehicle's details for typed ones, and keep them for good.
      if (isTransient(error)) throw error;
      return {};
    });
    return detailsOf(specification);
  }

  async function decodeAndFill(vin: string) {
    const earlier = await filledEarlier();
    try {
      const specification = await dataProvider.decodeVin(vin);
      if (typedVin() !== vin) return specification;
      // A pasted VIN loses its separators. A classic's own may be part of it.
      if (passesVinCheck(vin)) form.setValue('vin', vin);
      fill(vin, specification, earlier);
      return specification;
    } catch (error) {
      // The other vehicle's details go even when there are none to put in their place.
      if (typedVin() === vin && source.current.vin !== vin) fill(vin, {}, earlier);
      throw error;
    }
  }

  const decoding = useMutation({ mutationFn: decodeAndFill });

  function decode(typed = form.getValues('vin')) {
    const vin = cleanVin(typed);
    if (vin === '') {
      form.setError('vin', { message: TEXTS.validation.vinRequired }, { shouldFocus: true });
      return;
    }
    // The field shows a failure.
    pendingDecode.current = decoding.mutateAsync(vin).catch(() => undefined);
  }

  /** For a VIN that is not 17 characters long, and so gives no sign of being complete. */
  function decodeIfCorrected() {
    const [vin, earlierVin] = [typedVin(), source.current.vin];
    if (vin && earlierVin && vin !== earlierVin && vin !== decoding.variables) decode();
  }

  /** Puts what the VIN says over what the dealer typed. A trim goes with its model. */
  function overwrite(specification: VinSpecification) {
    const values = form.getValues();
    const said = Object.entries(detailsOf(specification)).filter(
      ([name, text]) => text || name === 'trim',
    );
    const typed = said.map(([name]) => [name, values[name as FieldName]] as const);
    fill(typedVin(), specification, { ...source.current.filled, ...Object.fromEntries(typed) });
  }

  /** Waits for the decoder. False if a corrected VIN has turned out to need the dealer's attention. */
  async function isReadyToSave(): Promise<boolean> {
    const isBeingCorrected = decoding.isPending && ![typedVin(), ''].includes(source.current.vin);
    const name = () => form.getValues(['year', 'make', 'model']).join();
    const nameBefore = name();
    const specification = await pendingDecode.current;
    if (!isBeingCorrected) return true;
    if (source.current.vin !== typedVin()) return false;
    // A name that was cleared, or only half replaced, is not what the dealer pressed Save on.
    return (
      name() === nameBefore ||
      (specification !== undefined && !contradicts(specification, form.getValues()))
    );
  }

  return { decoding, decode, decodeIfCorrected, overwrite, isReadyToSave };
}
