import { Box, Tab, Tabs, useMediaQuery } from '@mui/material';
import { useCanAccessResources } from 'react-admin';
import { Link, matchPath, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { SelectMenu } from '../../backoffice/ui/SelectMenu';
import { PageTitle } from '../../shared/ui/PageTitle';
import { TABS } from './tabs';

export default function SettingsLayout() {
  const { canAccess } = useCanAccessResources({
    resources: TABS.map(({ resource }) => resource),
    action: 'show',
  });
  const { pathname } = useLocation();
  const navigate = useNavigate();
  // A phone has room for four of the tabs, and nothing would tell of the rest.
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  const tabs = TABS.filter(({ resource }) => canAccess?.[resource]);
  const current = tabs.find(({ path }) => matchPath(path, pathname));

  return (
    <Box className="stack" sx={{ maxWidth: 960 }}>
      <PageTitle>{current ? `${current.label} · Settings` : 'Settings'}</PageTitle>
      <h1>Settings</h1>
      {isPhone ? (
        <SelectMenu
          label="Section"
          value={current?.path ?? ''}
          onChange={(path) => void navigate(path)}
        >
          {!current && <option value="" />}
          {tabs.map(({ path, label }) => (
            <option key={path} value={path}>
              {label}
            </option>
          ))}
        </SelectMenu>
      ) : (
        <Tabs
          aria-label="Settings"
          variant="scrollable"
          scrollButtons={false}
          value={current?.path ?? false}
          sx={{ mt: -1, borderBottom: 1, borderColor: 'divider' }}
        >
          {tabs.map(({ path, label }) => (
            <Tab key={path} component={Link} to={path} value={path} label={label} />
          ))}
        </Tabs>
      )}
      <Outlet />
    </Box>
  );
}
