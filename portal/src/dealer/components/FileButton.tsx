import { Button, type ButtonProps } from '@mui/material';
import { useRef } from 'react';
import { PICTURE_FILES } from '../../shared/pictures/picture-files';

interface Props extends ButtonProps {
  /** The kinds of file on offer. Empty offers all. */
  accept?: string;
  multiple?: boolean;
  /** Opens a phone's camera instead of its library. */
  fromCamera?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({
  accept = PICTURE_FILES,
  multiple,
  fromCamera,
  onFiles,
  ...button
}: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        capture={fromCamera ? 'environment' : undefined}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would fire no event.
          target.value = '';
        }}
      />
    </>
  );
}
