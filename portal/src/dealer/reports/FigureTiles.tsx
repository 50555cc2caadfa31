import type { Figures } from '@forecourt/contracts';
import Chevron from '@mui/icons-material/ChevronRightRounded';
import { Box, ButtonBase, Typography } from '@mui/material';
import { FIGURE_NAMES, FIGURES, type Figure, type FigureName } from './figures';

const MEANINGS: Record<FigureName, string> = {
  views: 'Once per visitor per day',
  offers: 'Buyers who named a figure',
  enquiries: 'Not yet an offer',
  unanswered: 'Open or expired, with no reply',
  medianReplySeconds: 'Median wait for a person',
  sales: 'Closed here or marked sold',
  revenue: 'Sum of the sale prices',
  percentOfAsking: 'Average over the sales',
};

const grid = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
};

const tile = {
  display: 'grid',
  alignContent: 'start',
  justifyContent: 'stretch',
  gap: 0.25,
  width: '100%',
  height: '100%',
  p: { xs: 1.5, md: 2 },
  border: '1px solid var(--line)',
  borderRadius: 'var(--radius)',
  bgcolor: 'var(--surface)',
  font: 'inherit',
  textAlign: 'left',
  overflowWrap: 'anywhere',
  '&:hover': { borderColor: 'var(--brand)' },
};

interface Props {
  totals: Figures;
  onOpen: (figure: Figure) => void;
}

export function FigureTiles({ totals, onOpen }: Props) {
  return (
    <Box component="ul" aria-label="Totals" sx={grid}>
      {FIGURE_NAMES.map((name) => {
        const figure: Figure = FIGURES[name];
        const needsAction = name === 'unanswered' && totals.unanswered > 0;
        return (
          <li key={name}>
            <ButtonBase sx={tile} aria-haspopup="dialog" onClick={() => onOpen(figure)}>
              <Box component="span" className="spread" sx={{ flexWrap: 'nowrap', fontWeight: 600 }}>
                {figure.label}
                <Chevron fontSize="small" sx={{ color: 'var(--muted)' }} />
              </Box>
              <Box
                component="span"
                className="figure"
                sx={{
                  '&&': { fontSize: { xs: '1.375rem', lg: '1.75rem' } },
                  color: needsAction ? 'var(--danger)' : 'var(--ink)',
                }}
              >
                {figure.show(totals) ?? figure.none}
              </Box>
              <Typography component="span" variant="body2" color="textSecondary">
                {MEANINGS[name]}
              </Typography>
            </ButtonBase>
          </li>
        );
      })}
    </Box>
  );
}
