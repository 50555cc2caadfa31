import { Button, type ButtonProps } from '@mui/material';
import { useFormState } from 'react-hook-form';

interface Props extends ButtonProps {
  /** Replaces the label while the surrounding `<Form>` is being sent. */
  progress?: string;
}

export function SubmitButton({ progress, children, ...rest }: Props) {
  const { isSubmitting } = useFormState();
  return (
    <Button
      type="submit"
      variant="contained"
      loading={isSubmitting}
      loadingPosition={progress ? 'start' : 'center'}
      {...rest}
    >
      {isSubmitting && progress ? progress : children}
    </Button>
  );
}
