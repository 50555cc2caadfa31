import Check from '@mui/icons-material/CheckRounded';
import Copy from '@mui/icons-material/ContentCopyRounded';
import { Alert, Box, Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ErrorText } from './ErrorText';
import { Modal } from './Modal';

/** Text to be copied. One click selects all of it. */
export function Secret({ children }: { children: ReactNode }) {
  return (
    <Box
      component="code"
      sx={{
        display: 'block',
        p: 1.5,
        borderRadius: 1,
        bgcolor: 'var(--sunken)',
        fontFamily: 'ui-monospace, monospace',
        fontSize: '0.875rem',
        overflowWrap: 'anywhere',
        userSelect: 'all',
      }}
    >
      {children}
    </Box>
  );
}

interface Props {
  title: string;
  warning: string;
  copy: { label: string; text: string };
  /** Another way to keep it. */
  action?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A modal for a secret that the server keeps only a hash of. */
export function SecretModal({ title, warning, copy, action, onClose, children }: Props) {
  const [outcome, setOutcome] = useState<'copied' | 'failed'>();

  async function copyText() {
    try {
      // Browsers have no clipboard for a page on plain HTTP, and may refuse it elsewhere.
      await navigator.clipboard.writeText(copy.text);
      setOutcome('copied');
    } catch {
      setOutcome('failed');
    }
  }

  return (
    <Modal title={title} onClose={onClose}>
      <Alert severity="warning">{warning}</Alert>
      {children}
      <ErrorText>
        {outcome === 'failed' && 'The browser would not copy it. Select it and copy it by hand.'}
      </ErrorText>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button
          autoFocus
          variant="contained"
          aria-live="polite"
          startIcon={outcome === 'copied' ? <Check /> : <Copy />}
          onClick={() => void copyText()}
        >
          {outcome === 'copied' ? 'Copied' : copy.label}
        </Button>
        {action}
        <Button variant="outlined" onClick={onClose} sx={{ ml: 'auto' }}>
          Done
        </Button>
      </Stack>
    </Modal>
  );
}
