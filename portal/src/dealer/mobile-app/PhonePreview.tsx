import type { Brand } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useEffect, useRef } from 'react';
import { PREVIEW_FRAME, onPreviewMessage, postPreviewMessage } from '../../shared/brand-preview';

/** The real storefront in a frame, showing the editor's unsaved brand. */
export function PhonePreview({ url, brand }: { url: string; brand: Brand }) {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const storefront = frame.current?.contentWindow;
    const show = () => postPreviewMessage(storefront, { kind: 'draft', brand });
    show();
    // It says so when it has loaded, and may have missed the draft until then.
    return onPreviewMessage(storefront, show);
  }, [brand]);

  return (
    <Box
      component="iframe"
      ref={frame}
      name={PREVIEW_FRAME}
      src={url}
      title="Preview of your storefront"
      sx={{
        display: 'block',
        width: '100%',
        maxWidth: 390,
        height: 'clamp(480px, 100dvh - 260px, 760px)',
        mx: 'auto',
        border: '10px solid var(--ink)',
        borderRadius: '36px',
        bgcolor: 'var(--canvas)',
      }}
    />
  );
}
