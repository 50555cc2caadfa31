import type { SvgIconComponent } from '@mui/icons-material';
import { Avatar, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { GUTTER } from '../ui/Section';

interface Props {
  icon?: ReactNode;
  actions?: ReactNode;
  isHighlighted?: boolean;
  children: ReactNode;
}

/** One record of a list. Its actions drop below it where the width runs out. */
export function Row({ icon, actions, isHighlighted, children }: Props) {
  return (
    <Stack
      component="li"
      direction="row"
      sx={{
        gap: 1.5,
        px: GUTTER,
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
        overflowWrap: 'anywhere',
        ...(isHighlighted && { bgcolor: '#fffaee', boxShadow: 'inset 4px 0 var(--accent)' }),
      }}
    >
      {icon && <Box sx={{ pt: 0.5 }}>{icon}</Box>}
      <Box className="spread" sx={{ flex: 1, minWidth: 0 }}>
        <Stack sx={{ flex: '1 1 280px', minWidth: 0, gap: 0.25 }}>{children}</Stack>
        {actions && (
          <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
            {actions}
          </Stack>
        )}
      </Box>
    </Stack>
  );
}

export function RowIcon({ icon: Icon }: { icon: SvgIconComponent }) {
  return (
    <Avatar
      aria-hidden
      sx={{ width: 36, height: 36, bgcolor: 'var(--sunken)', color: 'var(--muted)' }}
    >
      <Icon fontSize="small" />
    </Avatar>
  );
}

/** The children are badges. */
export function RowTitle({ title, children }: { title: ReactNode; children?: ReactNode }) {
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: '2px 8px' }}>
      <Typography sx={{ minWidth: 0, fontWeight: 600 }}>{title}</Typography>
      {children}
    </Stack>
  );
}

export function RowNote({ children }: { children: ReactNode }) {
  return (
    <Typography variant="body2" color="textSecondary">
      {children}
    </Typography>
  );
}
