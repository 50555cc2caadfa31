import { Box } from '@mui/material';
import { PasswordForm } from './PasswordForm';
import { ProfileForm } from './ProfileForm';

export default function ProfileSettings() {
  return (
    <Box className="stack" sx={{ maxWidth: 770 }}>
      <ProfileForm />
      <PasswordForm />
    </Box>
  );
}
