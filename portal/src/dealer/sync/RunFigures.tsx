import { formatNumber, type FeedRun, type FeedRunCounts } from '@forecourt/contracts';
import { Box, Typography } from '@mui/material';

const COUNT_LABELS: [keyof FeedRunCounts, string][] = [
  ['rows', 'Rows read'],
  ['created', 'Added'],
  ['updated', 'Updated'],
  ['unchanged', 'Unchanged'],
  ['archived', 'Archived'],
  ['rejected', 'Refused'],
];

export function RunCounts({ counts }: { counts: FeedRunCounts }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(6, 1fr)' },
        gap: 1,
      }}
    >
      {COUNT_LABELS.map(([name, label]) => (
        <Box key={name} sx={{ p: 1.25, borderRadius: 1, bgcolor: 'background.default' }}>
          <Typography component="dt" variant="caption" color="textSecondary">
            {label}
          </Typography>
          <Typography component="dd" sx={{ fontSize: '1.25rem', fontWeight: 650 }}>
            {formatNumber(counts[name])}
          </Typography>
        </Box>
      ))}
    </Box>
  );
}

export function RunProblems({ run: { problems, counts } }: { run: FeedRun }) {
  return (
    <div>
      <Typography component="h4" sx={{ mb: 1, fontWeight: 600 }}>
        Rows to mend in your file
        {counts.rejected > problems.length && ` (the first ${formatNumber(problems.length)})`}
      </Typography>
      <Box component="ul" tabIndex={0} sx={{ maxHeight: 180, overflowY: 'auto' }}>
        {problems.map(({ row, message }, index) => (
          <Typography
            key={index}
            component="li"
            variant="body2"
            sx={{ py: 0.75, borderTop: 1, borderColor: 'divider', overflowWrap: 'anywhere' }}
          >
            <strong>Row {row}:</strong> {message}
          </Typography>
        ))}
      </Box>
    </div>
  );
}
