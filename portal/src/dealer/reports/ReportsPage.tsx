import { Box, Button, Skeleton } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { loadChunk } from '../../shared/ui/lazy-screen';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Breakdown } from './Breakdown';
import type { OpenedFigure } from './figures';
import { FigureTiles } from './FigureTiles';
import { RangeBar } from './RangeBar';
import { useReport, useReportQuery } from './report-query';
import { RowsModal } from './RowsModal';

// The charts' library outweighs the rest of the page, which need not wait for it.
const DayCharts = lazy(() => loadChunk(import('./DayCharts')));

export default function ReportsPage() {
  const { query, change, reset } = useReportQuery();
  const report = useReport(query);
  const [opened, setOpened] = useState<OpenedFigure | null>(null);

  const startAgain = (
    <Button variant="outlined" onClick={reset}>
      Show the last 30 days
    </Button>
  );
  const missing = (
    <Notice title="This report cannot be shown" action={startAgain}>
      {report.error?.message}
    </Notice>
  );

  return (
    <div className="stack">
      <PageTitle>Reports</PageTitle>
      <h1>Reports</h1>
      <RangeBar query={query} dealerships={report.data?.dealerships ?? []} onChange={change} />
      <Loaded query={report} subject="report" missing={missing}>
        {({ totals, days }) => (
          <Box
            className="stack"
            aria-busy={report.isPlaceholderData}
            sx={{ '&[aria-busy=true]': { opacity: 0.6 } }}
          >
            <FigureTiles totals={totals} onOpen={(figure) => setOpened({ figure, query })} />
            <Suspense fallback={<Skeleton variant="rounded" height={300} />}>
              <DayCharts days={days} />
            </Suspense>
            <Breakdown query={query} onOpen={setOpened} />
          </Box>
        )}
      </Loaded>
      {opened && <RowsModal opened={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
