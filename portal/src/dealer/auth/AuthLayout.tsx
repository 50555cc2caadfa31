import Check from '@mui/icons-material/CheckRounded';
import { Box, Stack, Typography, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { Logo } from '../../shared/ui/Logo';
import { paths } from '../paths';
import { Pennants } from './Pennants';

const BENEFITS = [
  'Your inventory feed becomes live listings',
  'Offers reach you the moment they are made',
  'Chat with buyers and close in one place',
];

interface Props {
  /** Lies behind the welcome panel's text. A phone never renders it, and so downloads nothing for it. */
  backdrop?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** The welcome panel beside a signed-out form. On a phone it shrinks to a band with the logo. */
export function AuthLayout({ backdrop, width = 440, children }: Props) {
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'));
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplate: { xs: 'auto 1fr / 100%', md: '1fr / 5fr 6fr' },
        minHeight: '100dvh',
        bgcolor: 'background.paper',
      }}
    >
      <Box component="header" sx={darkSurface}>
        <Stack
          sx={{ position: 'sticky', top: 0, minHeight: { md: '100dvh' }, p: { xs: 3, md: 6 } }}
        >
          <Logo />
          {isWide && <Welcome hasBackdrop={Boolean(backdrop)} />}
          {isWide && backdrop}
        </Stack>
      </Box>
      <Stack sx={{ minWidth: 0 }}>
        <Box
          component="main"
          sx={{
            width: '100%',
            maxWidth: width,
            mx: 'auto',
            mt: { xs: 1, md: 'auto' },
            mb: 'auto',
            p: 3,
          }}
        >
          {children}
        </Box>
        <Stack
          component="footer"
          direction="row"
          sx={{
            justifyContent: 'center',
            gap: 3,
            pb: 2.5,
            fontSize: '0.8125rem',
            a: { color: 'var(--muted)' },
          }}
        >
          <Link to={paths.privacyPolicy}>Privacy Policy</Link>
          <Link to={paths.terms}>Terms and Conditions</Link>
        </Stack>
      </Stack>
    </Box>
  );
}

function Welcome({ hasBackdrop }: { hasBackdrop: boolean }) {
  return (
    <Box sx={{ my: hasBackdrop ? 2 : 'auto', py: 3 }}>
      {!hasBackdrop && (
        <Box sx={{ mx: -6, mb: 5 }}>
          <Pennants />
        </Box>
      )}
      <Typography
        sx={{ fontSize: 44, fontWeight: 700, letterSpacing: '-0.035em', lineHeight: 1.1 }}
      >
        Your whole lot,
        <br />
        open for offers.
      </Typography>
      <Stack component="ul" spacing={1.5} sx={{ mt: 4, color: 'var(--on-night)' }}>
        {BENEFITS.map((benefit) => (
          <Stack key={benefit} component="li" direction="row" sx={{ gap: 1.5 }}>
            <Check fontSize="small" sx={{ color: 'var(--accent)' }} />
            {benefit}
          </Stack>
        ))}
      </Stack>
    </Box>
  );
}

export function AuthHeading({ title, children }: { title: string; children: ReactNode }) {
  return (
    <>
      <h1>{title}</h1>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 3.5, overflowWrap: 'anywhere' }}>
        {children}
      </Typography>
    </>
  );
}
