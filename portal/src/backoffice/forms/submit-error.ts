import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { fieldErrorsOf } from '../../shared/api/api-error';

/** Puts an `ApiError`'s `errors` on the form's fields, and any other reason in `<FormError>`. */
export function showSubmitError<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
): void {
  const { message } = error as Error;
  const problems = Object.entries(fieldErrorsOf(error));
  const onFields = problems.filter(([name]) => name in form.getValues());

  onFields.forEach(([name, problem], index) => {
    form.setError(name as Path<Values>, { message: problem }, { shouldFocus: index === 0 });
  });
  if (onFields.length === 0 || onFields.length < problems.length) {
    form.setError('root', { message });
  }
}
