import type { Member } from '@forecourt/contracts';
import { useNotify } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { ChoiceField } from '../../../backoffice/forms/ChoiceField';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { ROLE_CHOICES } from '../../../backoffice/members/roles';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { switchBusiness } from '../../account/actions';
import { useCurrentUser } from '../../account/current-user';
import { adoptSession, recheckStanding, session } from '../../account/session';
import { paths } from '../../paths';
import { settingsPaths } from '../paths';
import { changeRole, removeMember } from './actions';

const DEMOTING =
  'If they stop being an owner, the keys, invitations and webhooks that they set up stop working.';
const STEPPING_DOWN =
  'You will no longer manage the team, and the keys, invitations and webhooks that you set up stop working. Only another owner can give the role back.';

interface ModalProps {
  member: Member;
  onClose: () => void;
}

export function MemberActions({ member }: { member: Member }) {
  const Removal = member.isSelf ? LeaveModal : RemoveModal;
  return (
    <>
      <ModalButton label="Change role">
        {(close) => <RoleModal member={member} onClose={close} />}
      </ModalButton>
      <ModalButton label={member.isSelf ? 'Leave' : 'Remove'} sx={{ minWidth: 86 }}>
        {(close) => <Removal member={member} onClose={close} />}
      </ModalButton>
    </>
  );
}

function RoleModal({ member, onClose }: ModalProps) {
  const { fullName, isSelf } = member;
  const done = useRefreshAndNotify('members', 'invitations');
  const notify = useNotify();
  const navigate = useNavigate();

  async function save({ role }: Pick<Member, 'role'>) {
    if (role === member.role) {
      onClose();
      return;
    }
    await changeRole(member, role);
    if (isSelf) {
      // Only an owner sees this tab, and they have just stopped being one.
      await navigate(settingsPaths.profile);
      recheckStanding();
      notify(`You now have the ${role} role.`, { type: 'success' });
    } else {
      await done(`${fullName} now has the ${role} role.`);
      onClose();
    }
  }

  return (
    <FormModal
      title={isSelf ? 'Change your own role' : `Change the role of ${fullName}`}
      intro={member.role === 'owner' && (isSelf ? STEPPING_DOWN : DEMOTING)}
      defaults={{ role: member.role }}
      submitLabel="Change role"
      onSubmit={save}
      onClose={onClose}
    >
      <ChoiceField name="role" label="Role" choices={ROLE_CHOICES} />
    </FormModal>
  );
}

function RemoveModal({ member, onClose }: ModalProps) {
  const done = useRefreshAndNotify('members', 'invitations');

  async function remove() {
    await removeMember(member);
    await done(`${member.fullName} was removed from the team.`);
    onClose();
  }

  return (
    <FormModal
      isDestructive
      title={`Remove ${member.fullName}?`}
      intro="They lose access to this dealership at once, and any keys, invitations, webhooks and push URL that they set up stop working. You can invite them again."
      submitLabel="Remove"
      onSubmit={remove}
      onClose={onClose}
    />
  );
}

function LeaveModal({ member, onClose }: ModalProps) {
  const { dealershipName, businesses } = useCurrentUser();
  const notify = useNotify();
  const navigate = useNavigate();

  async function leave() {
    // Asked for first, because this dealership's token is refused from the moment they have left.
    const other = businesses.find(({ verificationStatus }) => verificationStatus !== 'blocked');
    const elsewhere = other && (await switchBusiness(other._id));
    await removeMember(member);

    if (elsewhere) adoptSession(elsewhere);
    else session.set(null);
    await navigate(elsewhere ? paths.home : paths.login, { replace: true });
    notify(`You have left ${dealershipName}.`, { type: 'success' });
  }

  return (
    <FormModal
      isDestructive
      title={`Leave ${dealershipName}?`}
      intro={`You lose access to it at once, and any keys, invitations, webhooks and push URL that you set up stop working. ${businesses.length > 0 ? 'You keep your other dealerships.' : 'It is your only dealership, so your login is deleted too.'}`}
      submitLabel="Leave"
      onSubmit={leave}
      onClose={onClose}
    />
  );
}
