import { regeneratedTitle, TITLE_PARTS } from '@forecourt/contracts';
import { useEffect } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { FormValues } from './fields';

/** Keeps a title that only names the vehicle in step with its year, make, model and trim. */
export function useGeneratedTitle(form: UseFormReturn<FormValues>) {
  useEffect(() => {
    let latest = form.getValues();
    return form.subscribe({
      formState: { values: true },
      callback({ values, type }) {
        const before = latest;
        latest = { ...values };
        // Only on typing. A decoded VIN and a merged edit bring their title with them.
        if (type !== 'change' || TITLE_PARTS.every((part) => before[part] === values[part])) return;
        const title = regeneratedTitle(before, values);
        if (title === null) return;
        form.setValue('title', title, { shouldValidate: form.getFieldState('title').invalid });
      },
    });
  }, [form]);
}
