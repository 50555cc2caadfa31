import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import { Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { ErrorText } from '../../../backoffice/ui/ErrorText';
import { PersonAvatar } from '../../../backoffice/ui/PersonAvatar';
import { FileButton } from '../../components/FileButton';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';
import { updateUser } from '../../session/session';

const TOO_LARGE = `A picture may be at most ${LIMITS.profilePictureBytes / MEGABYTE} MB.`;

export function Picture() {
  const dataProvider = useDealerProvider();
  const { fullName, profilePicture } = useCurrentUser();
  const { url } = profilePicture.avatar;
  const notify = useNotify();
  const change = useMutation({
    async mutationFn(file: File | null) {
      if (file && file.size > LIMITS.profilePictureBytes) throw new Error(TOO_LARGE);
      updateUser(await (file ? dataProvider.savePicture(file) : dataProvider.removePicture()));
      notify(file ? 'Picture saved.' : 'Picture removed.', { type: 'success' });
    },
  });

  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}>
        <PersonAvatar fullName={fullName} url={url} size={64} />
        <FileButton
          variant="outlined"
          loading={change.isPending}
          onFiles={([file]) => file && change.mutate(file)}
        >
          {url ? 'Change picture' : 'Upload picture'}
        </FileButton>
        {url && (
          <Button
            aria-label="Remove picture"
            disabled={change.isPending}
            onClick={() => change.mutate(null)}
          >
            Remove
          </Button>
        )}
      </Stack>
      <ErrorText>{change.error?.message}</ErrorText>
    </div>
  );
}
