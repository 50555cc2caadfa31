import { PasswordForm } from './PasswordForm';
import { ProfileForm } from './ProfileForm';

export default function ProfileSettings() {
  return (
    <div className="stack">
      <ProfileForm />
      <PasswordForm />
    </div>
  );
}
