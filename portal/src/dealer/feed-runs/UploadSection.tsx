import { formatNumber, LIMITS, MEGABYTE } from '@forecourt/contracts';
import Upload from '@mui/icons-material/UploadFileOutlined';
import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type DragEvent } from 'react';
import { useBeforeUnload, useNavigate } from 'react-router-dom';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { refresh } from '../../shared/api/query-client';
import { FileButton } from '../components/FileButton';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';

const SIZE_LIMIT = `${LIMITS.feed.bytes / MEGABYTE} MB`;

/** Checked here, so that nobody waits for a long upload only to have it refused. */
function onlyFile([file, ...others]: File[]): File {
  if (!file || others.length > 0) throw new Error('Choose one file at a time.');
  if (file.size === 0) throw new Error(`“${file.name}” is empty. Export it again.`);
  if (file.size > LIMITS.feed.bytes) {
    throw new Error(
      `“${file.name}” is over the limit of ${SIZE_LIMIT}. Split it into smaller files.`,
    );
  }
  return file;
}

export function UploadSection() {
  const dataProvider = useDealerProvider();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const [fractionSent, setFractionSent] = useState(0);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const upload = useMutation({
    mutationFn: async ({ files, stop }: { files: File[]; stop: AbortController }) =>
      dataProvider.uploadFeedFile(onlyFile(files), setFractionSent, stop.signal),
    onSuccess: () => void refresh(queryClient, 'feed-runs'),
  });
  useBeforeUnload((event) => {
    if (upload.isPending) event.preventDefault();
  });

  function send(files: File[]) {
    if (upload.isPending || files.length === 0) return;
    setFractionSent(0);
    // Given here, it is not called once the dealer has left this page.
    const onSuccess = ({ id }: { id: string }) => void navigate(paths.feedRun(id));
    upload.mutate({ files, stop: new AbortController() }, { onSuccess });
  }

  function cancel() {
    upload.variables?.stop.abort();
    upload.reset();
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    setDraggedOver(event.type === 'dragover');
    if (event.type === 'drop') send([...event.dataTransfer.files]);
  }

  return (
    <Section
      title="Upload a file"
      about="Any export from your dealer management system or a spreadsheet, just as it is. You see what would change before anything does."
    >
      <SectionBody>
        {upload.error && (
          <Alert severity="error" sx={{ mb: 2 }}>
            {upload.error.message}
          </Alert>
        )}
        <Stack
          onDragOver={drag}
          onDragLeave={drag}
          onDrop={drag}
          sx={{
            alignItems: 'center',
            justifyContent: 'center',
            gap: 1.25,
            minHeight: 176,
            p: 2,
            border: '1px dashed var(--line-strong)',
            borderRadius: 1,
            textAlign: 'center',
            bgcolor: isDraggedOver ? 'var(--brand-soft)' : 'var(--canvas)',
          }}
        >
          {upload.isPending ? (
            <Sending
              name={upload.variables.files[0]?.name}
              fraction={fractionSent}
              onCancel={cancel}
            />
          ) : (
            <>
              <Upload color="primary" sx={{ fontSize: 36 }} />
              <FileButton accept="" variant="contained" onFiles={send}>
                Choose a file
              </FileButton>
              <Typography variant="body2" color="textSecondary">
                <Box component="span" sx={{ '@media (pointer: coarse)': { display: 'none' } }}>
                  Or drop it here.{' '}
                </Box>
                CSV, Excel (XLSX), XML or JSON, zipped or not.
                <br />
                Up to {formatNumber(LIMITS.feed.rows)} rows and {SIZE_LIMIT}.
              </Typography>
            </>
          )}
        </Stack>
      </SectionBody>
    </Section>
  );
}

function Sending(props: { name?: string; fraction: number; onCancel: () => void }) {
  const percent = Math.round(props.fraction * 100);
  return (
    <>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        <span role="status">Sending {props.name}</span> ({percent}%)
      </Typography>
      <LinearProgress
        aria-label="Upload progress"
        variant="determinate"
        value={percent}
        sx={{ width: 1, maxWidth: 320, height: 6, borderRadius: 1 }}
      />
      <Button onClick={props.onCancel}>Cancel</Button>
    </>
  );
}
