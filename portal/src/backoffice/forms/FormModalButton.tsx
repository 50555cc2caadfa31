import type { ButtonProps } from '@mui/material';
import type { FieldValues } from 'react-hook-form';
import { ModalButton } from '../ui/ModalButton';
import { FormModal, type FormModalProps } from './FormModal';

interface Props<Values extends FieldValues> extends Omit<
  FormModalProps<Values>,
  'submitLabel' | 'onClose'
> {
  label: string;
  /** Defaults to `label`. */
  submitLabel?: string;
  button?: Omit<ButtonProps, 'children' | 'onClick'>;
}

/** A button that opens a `<FormModal>`, which closes once `onSubmit` succeeds. */
export function FormModalButton<Values extends FieldValues>(props: Props<Values>) {
  const { label, submitLabel = label, button, onSubmit, ...modal } = props;
  return (
    <ModalButton label={label} {...button}>
      {(close) => (
        <FormModal<Values>
          {...modal}
          submitLabel={submitLabel}
          onSubmit={(values) => onSubmit(values).then(close)}
          onClose={close}
        />
      )}
    </ModalButton>
  );
}
