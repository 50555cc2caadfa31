import { TEXTS, type Coordinates } from '@forecourt/contracts';
import Locate from '@mui/icons-material/MyLocationRounded';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useFormContext } from 'react-hook-form';
import { ErrorText } from '../../../backoffice/ui/ErrorText';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';
import { updateUser } from '../../session/session';

const TIMEOUT_MS = 15_000;
const NOT_FOUND = 'Your browser could not find where you are. Try again, or type the address.';

function getPosition(): Promise<Coordinates> {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      ({ code, PERMISSION_DENIED }) =>
        reject(new Error(code === PERMISSION_DENIED ? TEXTS.location.denied : NOT_FOUND)),
      { timeout: TIMEOUT_MS },
    );
  });
}

/** Saves where the browser is, and suggests the address found there in the surrounding form. */
export function LocateButton() {
  const dataProvider = useDealerProvider();
  const { businessId, location } = useCurrentUser();
  const { setValue } = useFormContext();
  const locate = useMutation({
    mutationFn: async () => dataProvider.saveLocation(businessId, await getPosition()),
    onSuccess({ user, address }) {
      updateUser(user);
      if (address)
        setValue('dealershipAddress', address, { shouldDirty: true, shouldValidate: true });
    },
  });

  return (
    <Stack sx={{ mb: 2 }}>
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: '8px 16px' }}>
        <Button
          variant="outlined"
          startIcon={<Locate />}
          loading={locate.isPending}
          onClick={() => locate.mutate()}
        >
          Use my location
        </Button>
        <Typography role="status" variant="body2" color="textSecondary">
          {location &&
            `Location saved: ${location.latitude.toFixed(4)}, ${location.longitude.toFixed(4)}.`}
          {locate.data?.address && ' Check the suggested address, then save.'}
        </Typography>
      </Stack>
      <ErrorText>{locate.error?.message ?? locate.data?.geocodingError}</ErrorText>
    </Stack>
  );
}
