import { useNotify } from 'react-admin';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { removeBusiness, switchBusiness } from './actions';
import { useCurrentUser } from './current-user';
import { adoptSession, updateUser } from './session';

/** Lets an owner take back a dealership that their group has added and that is not approved. */
export function RemoveBusiness() {
  const { businessId, dealershipName, role, businesses } = useCurrentUser();
  const notify = useNotify();
  const owned = businesses.filter((other) => other.inSameGroup && other.role === 'owner');
  const next = owned.find((other) => other.verificationStatus === 'approved') ?? owned[0];
  if (role !== 'owner' || !next) return null;

  async function remove(nextId: string) {
    // Leaving comes first, as a token for a removed dealership would log every tab out.
    adoptSession(await switchBusiness(nextId));
    try {
      updateUser(await removeBusiness(businessId));
      notify(`${dealershipName} was removed.`, { type: 'success' });
    } catch (error) {
      notify((error as Error).message, { type: 'error' });
    }
  }

  return (
    <ModalButton label="Remove this dealership" color="error" sx={{ justifySelf: 'start' }}>
      {(close) => (
        <FormModal
          title="Remove this dealership?"
          intro={`${dealershipName} leaves your group and the approval queue, and you go back to ${next.dealershipName}.`}
          submitLabel="Remove"
          isDestructive
          onSubmit={() => remove(next._id)}
          onClose={close}
        />
      )}
    </ModalButton>
  );
}
