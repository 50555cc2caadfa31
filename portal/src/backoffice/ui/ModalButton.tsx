import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';

interface Props extends Omit<ButtonProps, 'children' | 'onClick'> {
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A button and the modal that it opens, which starts afresh each time. */
export function ModalButton({ label, children, ...rest }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" aria-haspopup="dialog" {...rest} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
