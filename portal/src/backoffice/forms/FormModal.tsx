import type { ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import { Modal } from '../ui/Modal';
import { ModalButtons } from '../ui/ModalButtons';
import { Form, useTouchedForm } from './Form';
import { FormError } from './FormError';
import { SubmitButton } from './SubmitButton';

export interface FormModalProps<Values extends FieldValues> {
  title: string;
  /** What is about to happen. With no fields below it, the modal is a plain confirmation. */
  intro?: ReactNode;
  defaults?: DefaultValues<Values>;
  submitLabel: string;
  /** For where “Cancel” could be taken for the action itself. */
  dismissLabel?: string;
  isDestructive?: boolean;
  /** A refusal is shown in the modal, which keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function FormModal<Values extends FieldValues>(props: FormModalProps<Values>) {
  const { title, intro, defaults, submitLabel, isDestructive, onSubmit, onClose, children } = props;
  const form = useTouchedForm<Values>(defaults ?? ({} as DefaultValues<Values>));
  // Closing would not stop the request, and would hide how it ends.
  const { isSubmitting } = form.formState;
  return (
    <Modal title={title} onClose={isSubmitting ? () => undefined : onClose}>
      {intro && <p style={{ overflowWrap: 'anywhere' }}>{intro}</p>}
      <Form form={form} onSubmit={onSubmit}>
        {children}
        <FormError />
        <ModalButtons cancelLabel={props.dismissLabel} disabled={isSubmitting} onCancel={onClose}>
          <SubmitButton color={isDestructive ? 'error' : 'primary'}>{submitLabel}</SubmitButton>
        </ModalButtons>
      </Form>
    </Modal>
  );
}
