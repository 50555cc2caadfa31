import Menu from '@mui/icons-material/MenuRounded';
import { Box, IconButton, Stack, Typography, useMediaQuery } from '@mui/material';
import { useCurrentUser } from '../account/current-user';
import { LogoutButton } from '../account/LogoutButton';
import { SyncButton } from '../sync/SyncButton';
import { PersonAvatar } from '../ui/PersonAvatar';
import { ProgressBar } from './ProgressBar';

export function TopBar({ onOpenMenu }: { onOpenMenu?: () => void }) {
  const { fullName, profilePicture } = useCurrentUser();
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
  const [firstName] = fullName.trim().split(/\s+/);

  return (
    <Stack
      component="header"
      direction="row"
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        alignItems: 'center',
        gap: { xs: 0.75, sm: 1.5 },
        height: 64,
        px: { xs: 1, md: 4 },
        borderBottom: 1,
        borderColor: 'divider',
        bgcolor: 'background.paper',
      }}
    >
      {onOpenMenu && (
        <IconButton aria-label="Open menu" onClick={onOpenMenu}>
          <Menu />
        </IconButton>
      )}
      <Box sx={{ mr: 'auto' }}>
        <SyncButton variant="outlined" />
      </Box>
      <Typography noWrap variant="body2" sx={{ fontWeight: 600 }}>
        {firstName}
      </Typography>
      <PersonAvatar fullName={fullName} url={profilePicture.avatar.url} />
      <LogoutButton iconOnly={isPhone} />
      <ProgressBar />
    </Stack>
  );
}
