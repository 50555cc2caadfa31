import Car from '@mui/icons-material/DirectionsCarOutlined';
import Sync from '@mui/icons-material/SyncRounded';
import Upload from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, ButtonBase, Stack, Typography } from '@mui/material';
import { use, type ReactNode } from 'react';
import { useCanAccess } from 'react-admin';
import { Link } from 'react-router-dom';
import { Notice } from '../../../shared/ui/Notice';
import { paths } from '../../paths';
import { SyncContext } from '../../sync/sync-context';
import { useVehicleFilter } from './filter';

const option = {
  flex: { md: '0 1 280px' },
  flexDirection: { md: 'column' },
  alignItems: 'flex-start',
  justifyContent: 'flex-start',
  gap: 1.5,
  p: { xs: 2, md: 2.5 },
  border: '1px solid var(--line-strong)',
  borderRadius: 'var(--radius)',
  font: 'inherit',
  textAlign: 'left',
  '& > svg': {
    boxSizing: 'content-box',
    p: 1,
    borderRadius: '50%',
    bgcolor: 'var(--brand-soft)',
    color: 'var(--brand)',
  },
  '&:hover': { borderColor: 'var(--brand)', bgcolor: 'var(--canvas)' },
} as const;

/** A new dealer's first screen: each way of getting vehicles in that their role allows. */
export function EmptyInventory() {
  const { change } = useVehicleFilter();
  const { openModal } = use(SyncContext);
  const { canAccess: canAdd } = useCanAccess({ resource: 'vehicles', action: 'create' });
  const { canAccess: canSync } = useCanAccess({ resource: 'feed-runs', action: 'list' });

  return (
    <Stack sx={{ gap: 2, px: 2, py: { xs: 3, md: 6 }, '& .notice': { p: 0 } }}>
      <Notice title="Your lot is empty">
        {canAdd
          ? 'Bring your cars in, and they appear in your storefront.'
          : 'Cars appear here as soon as a colleague adds them.'}
      </Notice>
      <Stack
        direction={{ md: 'row' }}
        sx={{ justifyContent: 'center', gap: 1.5, mt: 1, '&:empty': { display: 'none' } }}
      >
        {canAdd && (
          <ButtonBase component={Link} to={paths.addVehicle} sx={option}>
            <Car />
            <OptionText title="Add a car">
              Scan or type its VIN, then add photos and a price.
            </OptionText>
          </ButtonBase>
        )}
        {canSync && (
          <>
            <ButtonBase component={Link} to={paths.import} sx={option}>
              <Upload />
              <OptionText title="Import a file">
                Any export or spreadsheet. You see a preview before anything changes.
              </OptionText>
            </ButtonBase>
            <ButtonBase aria-haspopup="dialog" onClick={openModal} sx={option}>
              <Sync />
              <OptionText title="Connect a feed">
                Keep your lot in step with your dealer management system.
              </OptionText>
            </ButtonBase>
          </>
        )}
      </Stack>
      <Button sx={{ alignSelf: 'center' }} onClick={() => change({ archived: true })}>
        See archived cars
      </Button>
    </Stack>
  );
}

function OptionText({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box component="span" sx={{ display: 'grid', gap: 0.25 }}>
      <strong>{title}</strong>
      <Typography component="span" variant="body2" color="textSecondary">
        {children}
      </Typography>
    </Box>
  );
}
