import { ChoiceField } from '../../../backoffice/forms/ChoiceField';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { ROLE_CHOICES } from '../../../backoffice/members/roles';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { validateEmail } from '../../../shared/validation';
import { Field } from '../../../backoffice/forms/Field';
import { invite, type Invitee } from './actions';

export function InviteModal({ onClose }: { onClose: () => void }) {
  const done = useRefreshAndNotify('invitations');

  async function send(invitee: Invitee) {
    const { email } = await invite(invitee);
    await done(`Invitation sent to ${email}.`);
    onClose();
  }

  return (
    <FormModal<Invitee>
      title="Invite someone"
      defaults={{ email: '', role: 'sales' }}
      submitLabel="Send invitation"
      onSubmit={send}
      onClose={onClose}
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
    </FormModal>
  );
}
