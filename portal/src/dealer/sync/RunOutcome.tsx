import type { FeedRun } from '@forecourt/contracts';
import { Alert, AlertTitle, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { severityOf } from './run-status';

export const nounFor = ({ source }: FeedRun) => (source === 'upload' ? 'import' : 'sync');

function headlineOf(run: FeedRun): string | null {
  if (run.hasQuestions) return 'We need your answer before we read this file';
  if (run.status === 'preview') return 'Your preview is ready';
  if (run.status === 'held') return `This ${nounFor(run)} is waiting for you`;
  return run.status === 'failed' && !run.isSetAside ? `The ${nounFor(run)} failed` : null;
}

/** How a run ended, or what it waits for. The children are what to do next. */
export function RunOutcome({ run, children }: { run: FeedRun; children?: ReactNode }) {
  const headline = headlineOf(run);
  return (
    <Alert severity={severityOf(run)}>
      {headline && <AlertTitle>{headline}</AlertTitle>}
      <p>{run.message}</p>
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', gap: 1, mt: 1.5, '&:empty': { display: 'none' } }}
      >
        {children}
      </Stack>
    </Alert>
  );
}
