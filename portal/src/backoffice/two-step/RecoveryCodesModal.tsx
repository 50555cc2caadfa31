import Download from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button } from '@mui/material';
import { Secret, SecretModal } from '../ui/SecretModal';

export function RecoveryCodesModal({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const text = `${codes.join('\n')}\n`;
  const download = (
    <Button
      variant="outlined"
      startIcon={<Download />}
      href={`data:text/plain,${encodeURIComponent(text)}`}
      download="forecourt-recovery-codes.txt"
    >
      Download
    </Button>
  );
  return (
    <SecretModal
      title="Save your recovery codes"
      warning="They are shown only this once. Keep them somewhere other than your phone."
      copy={{ label: 'Copy', text }}
      action={download}
      onClose={onClose}
    >
      <p>If you lose your authenticator app, log in with one of these instead. Each works once.</p>
      <Secret>
        <Box
          component="span"
          sx={{
            display: 'block',
            columns: '140px 2',
            lineHeight: 1.9,
            textAlign: 'center',
            whiteSpace: 'pre',
          }}
        >
          {text}
        </Box>
      </Secret>
    </SecretModal>
  );
}
