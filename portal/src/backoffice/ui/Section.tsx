import { Box, Paper, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';

/** The side padding of everything in a section, so that its parts line up. */
export const GUTTER = { xs: 2, md: 2.5 };

const panel = { borderRadius: 'var(--radius)', overflow: 'hidden' };

interface Props {
  title: string;
  about?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A titled panel. Its children reach its edges, and each draws the line above itself. */
export function Section({ title, about, action, children }: Props) {
  const titleId = useId();
  return (
    <Paper component="section" aria-labelledby={titleId} variant="outlined" sx={panel}>
      <Box className="spread" sx={{ px: GUTTER, py: 2 }}>
        <Box sx={{ flex: '1 1 260px', maxWidth: 680 }}>
          <h2 id={titleId}>{title}</h2>
          {about && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
              {about}
            </Typography>
          )}
        </Box>
        {action}
      </Box>
      {children}
    </Paper>
  );
}

export function SectionBody({ children }: { children: ReactNode }) {
  return <Box sx={{ px: GUTTER, py: 2, borderTop: 1, borderColor: 'divider' }}>{children}</Box>;
}

/** For a filtered list that is all of its page, and so needs no title of its own. */
export function Panel({ children }: { children: ReactNode }) {
  return (
    <Paper variant="outlined" sx={{ ...panel, pt: 2 }}>
      {children}
    </Paper>
  );
}
