import { TEXTS } from '@forecourt/contracts';
import Logout from '@mui/icons-material/LogoutRounded';
import { Button, IconButton } from '@mui/material';
import { useLogout } from 'react-admin';
import { paths } from '../paths';
import { leaveIfConfirmed } from '../session/unsaved-work';

export function LogoutButton({ iconOnly = false }: { iconOnly?: boolean }) {
  const logout = useLogout();
  // Whoever logs in next may be someone else, so they do not return to this page.
  const leave = () => void leaveIfConfirmed(() => logout({}, paths.login, false));

  return iconOnly ? (
    <IconButton aria-label={TEXTS.shell.logout} onClick={leave}>
      <Logout fontSize="small" />
    </IconButton>
  ) : (
    <Button color="inherit" startIcon={<Logout />} onClick={leave}>
      {TEXTS.shell.logout}
    </Button>
  );
}
