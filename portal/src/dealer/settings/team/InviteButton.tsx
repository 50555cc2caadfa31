import type { Invitation } from '@forecourt/contracts';
import Invite from '@mui/icons-material/PersonAddAltRounded';
import { useCreate } from 'react-admin';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { ChoiceField } from '../../../backoffice/forms/ChoiceField';
import { Field } from '../../../backoffice/forms/Field';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { ROLE_CHOICES } from '../../../backoffice/members/roles';
import { validateEmail } from '../../../shared/validation';

type Invitee = Pick<Invitation, 'email' | 'role'>;

export function InviteButton() {
  const [create] = useCreate<Invitee, Error, Invitation>();
  const done = useRefreshAndNotify('invitations');

  async function send(data: Invitee) {
    const invitation = await create('invitations', { data }, { returnPromise: true });
    await done(`Invitation sent to ${invitation?.email ?? data.email}.`);
  }

  return (
    <FormModalButton<Invitee>
      label="Invite someone"
      button={{ variant: 'contained', startIcon: <Invite /> }}
      title="Invite someone"
      defaults={{ email: '', role: 'sales' }}
      submitLabel="Send invitation"
      onSubmit={send}
    >
      <Field
        autoFocus
        name="email"
        label="Email"
        type="email"
        autoComplete="off"
        validate={validateEmail}
      />
      <ChoiceField name="role" label="Role" choices={ROLE_CHOICES} />
    </FormModalButton>
  );
}
