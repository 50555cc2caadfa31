import { useMutation } from '@tanstack/react-query';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import {
  FormProvider,
  useForm,
  type DefaultValues,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import { showSubmitError } from './submit-error';

/** A form whose fields show their errors once touched. */
export function useTouchedForm<Values extends FieldValues>(defaultValues: DefaultValues<Values>) {
  return useForm<Values>({ mode: 'onTouched', defaultValues });
}

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** What it throws is shown on the fields it names, or else by `<FormError>`. */
  onSubmit: (values: Values) => Promise<unknown>;
  label?: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>(props: Props<Values>) {
  const { form, onSubmit, label, children } = props;
  // A mutation, so that the progress bar knows of it. It is not kept: it may hold a password.
  const { mutateAsync } = useMutation({ mutationFn: onSubmit, gcTime: 0 });
  // Not state, which a second Enter could get ahead of.
  const isSending = useRef(false);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React would pass the event of a form in a modal on to the form that opened it.
    event.stopPropagation();
    if (isSending.current) return;
    isSending.current = true;
    const send = form.handleSubmit((values) =>
      mutateAsync(values).catch((error: unknown) => showSubmitError(form, error)),
    );
    void send().finally(() => (isSending.current = false));
  }

  return (
    <FormProvider {...form}>
      <form className="stack" style={{ gap: 12 }} noValidate aria-label={label} onSubmit={submit}>
        {children}
      </form>
    </FormProvider>
  );
}
