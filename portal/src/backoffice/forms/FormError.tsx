import { useFormState } from 'react-hook-form';
import { ErrorText } from '../ui/ErrorText';

/** Why the surrounding `<Form>` was refused, when no field is to blame. Submitting clears it. */
export function FormError() {
  const { errors, isSubmitting } = useFormState();
  return <ErrorText>{!isSubmitting && errors.root?.message}</ErrorText>;
}
