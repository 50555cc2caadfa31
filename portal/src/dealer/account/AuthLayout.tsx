import Check from '@mui/icons-material/CheckRounded';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Logo } from '../../shared/ui/Logo';
import { nightSurface } from '../shell/night-surface';
import { Pennants } from './Pennants';

const PROMISES = [
  'Your inventory feed becomes live listings',
  'Offers reach you the moment they are made',
  'Chat with buyers and close in one place',
];

/** The welcome panel beside a signed-out form. On a phone it shrinks to a band with the logo. */
export function AuthLayout({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplate: { xs: 'auto 1fr / 100%', md: '1fr / 5fr 6fr' },
        minHeight: '100dvh',
        bgcolor: 'background.paper',
      }}
    >
      <Stack component="header" sx={{ ...nightSurface, p: { xs: 3, md: 6 }, overflow: 'hidden' }}>
        <Logo />
        <Box sx={{ display: { xs: 'none', md: 'block' }, my: 'auto', pb: 6 }}>
          <Box sx={{ mx: -6, mb: 6 }}>
            <Pennants />
          </Box>
          <Typography
            sx={{ fontSize: 44, fontWeight: 700, letterSpacing: '-0.035em', lineHeight: 1.1 }}
          >
            Your whole lot,
            <br />
            open for offers.
          </Typography>
          <Stack component="ul" spacing={1.5} sx={{ mt: 4, color: 'var(--on-night)' }}>
            {PROMISES.map((promise) => (
              <Stack key={promise} component="li" direction="row" sx={{ gap: 1.5 }}>
                <Check fontSize="small" sx={{ color: 'var(--accent)' }} />
                {promise}
              </Stack>
            ))}
          </Stack>
        </Box>
      </Stack>
      <Box
        component="main"
        sx={{ width: '100%', maxWidth: 440, mx: 'auto', my: { xs: 3, md: 'auto' }, p: 3 }}
      >
        {children}
      </Box>
    </Box>
  );
}
