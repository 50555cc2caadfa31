import { ConfirmationNotice } from '../../account/ConfirmationNotice';
import { PasswordForm } from './PasswordForm';
import { ProfileForm } from './ProfileForm';

export default function ProfileSettings() {
  return (
    <div className="stack">
      <ConfirmationNotice />
      <ProfileForm />
      <PasswordForm />
    </div>
  );
}
