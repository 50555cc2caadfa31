import { useCurrentUser } from '../../account/current-user';

export default function ProfileSettings() {
  const { fullName, email } = useCurrentUser();
  return (
    <p>
      {fullName}, {email}
    </p>
  );
}
