import type { Member } from '@forecourt/contracts';
import { useDelete, useNotify, useUpdate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useRecord } from '../../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { ChoiceField } from '../../../backoffice/forms/ChoiceField';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { ROLE_CHOICES } from '../../../backoffice/members/roles';
import { paths, settingsPaths } from '../../paths';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';
import { refreshUser } from '../../session/lifecycle';
import { adoptSession, session } from '../../session/session';

const DEMOTING =
  'If they stop being an owner, the keys, invitations and webhooks that they set up stop working.';
const STEPPING_DOWN =
  'You will no longer manage the team, and the keys, invitations and webhooks that you set up stop working. Only another owner can give the role back.';

const BUTTON = { sx: { minWidth: 86 } };

export function MemberActions() {
  const member = useRecord<Member>();
  return (
    <>
      <RoleButton member={member} />
      {member.isSelf ? <LeaveButton member={member} /> : <RemoveButton member={member} />}
    </>
  );
}

function RoleButton({ member }: { member: Member }) {
  const { id, fullName, isSelf } = member;
  const [update] = useUpdate<Member>('members', { id }, { returnPromise: true });
  const done = useRefreshAndNotify('members', 'invitations');
  const notify = useNotify();
  const navigate = useNavigate();

  async function save({ role }: Pick<Member, 'role'>) {
    if (role === member.role) return;
    await update('members', { data: { role } });
    if (isSelf) {
      // Only an owner sees this tab, and they have just stopped being one.
      await navigate(settingsPaths.profile);
      refreshUser();
      notify(`You now have the ${role} role.`, { type: 'success' });
    } else {
      await done(`${fullName} now has the ${role} role.`);
    }
  }

  return (
    <FormModalButton
      label="Change role"
      title={isSelf ? 'Change your own role' : `Change the role of ${fullName}`}
      intro={member.role === 'owner' && (isSelf ? STEPPING_DOWN : DEMOTING)}
      defaults={{ role: member.role }}
      onSubmit={save}
    >
      <ChoiceField name="role" label="Role" choices={ROLE_CHOICES} />
    </FormModalButton>
  );
}

function RemoveButton({ member }: { member: Member }) {
  const [deleteOne] = useDelete('members', { id: member.id }, { returnPromise: true });
  const done = useRefreshAndNotify('members', 'invitations');

  async function remove() {
    await deleteOne();
    await done(`${member.fullName} was removed from the team.`);
  }

  return (
    <FormModalButton
      label="Remove"
      button={BUTTON}
      isDestructive
      title={`Remove ${member.fullName}?`}
      intro="They lose access to this dealership at once, and any keys, invitations, webhooks and inventory feed that they set up stop working. You can invite them again."
      onSubmit={remove}
    />
  );
}

function LeaveButton({ member }: { member: Member }) {
  const dataProvider = useDealerProvider();
  const { dealershipName, businesses } = useCurrentUser();
  const notify = useNotify();
  const navigate = useNavigate();

  async function leave() {
    // Asked for first, because this dealership's token is refused from the moment they have left.
    const other = businesses.find(({ verificationStatus }) => verificationStatus !== 'blocked');
    const elsewhere = other && (await dataProvider.switchDealership(other._id));
    await dataProvider.delete('members', { id: member.id });

    if (elsewhere) adoptSession(elsewhere);
    else session.set(null);
    await navigate(elsewhere ? paths.home : paths.login, { replace: true });
    notify(`You have left ${dealershipName}.`, { type: 'success' });
  }

  return (
    <FormModalButton
      label="Leave"
      button={BUTTON}
      isDestructive
      title={`Leave ${dealershipName}?`}
      intro={`You lose access to it at once, and any keys, invitations, webhooks and inventory feed that you set up stop working. ${businesses.length > 0 ? 'You keep your other dealerships.' : 'It is your only dealership, so your login is deleted too.'}`}
      onSubmit={leave}
    />
  );
}
