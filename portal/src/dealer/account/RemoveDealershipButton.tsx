import { useNotify } from 'react-admin';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { adoptSession, updateUser } from '../session/session';

/** Lets an owner take back a dealership that their group has added and that is not approved. */
export function RemoveDealershipButton() {
  const dataProvider = useDealerProvider();
  const { businessId, dealershipName, role, businesses } = useCurrentUser();
  const notify = useNotify();
  const owned = businesses.filter((other) => other.inSameGroup && other.role === 'owner');
  const next = owned.find((other) => other.verificationStatus === 'approved') ?? owned[0];
  if (role !== 'owner' || !next) return null;

  async function remove(nextId: string) {
    // Leaving comes first, as a token for a removed dealership would log every tab out.
    adoptSession(await dataProvider.switchDealership(nextId));
    try {
      updateUser(await dataProvider.removeDealership(businessId));
      notify(`${dealershipName} was removed.`, { type: 'success' });
    } catch (error) {
      notify((error as Error).message, { type: 'error' });
    }
  }

  return (
    <FormModalButton
      label="Remove this dealership"
      button={{ color: 'error', sx: { justifySelf: 'start' } }}
      title="Remove this dealership?"
      intro={`${dealershipName} leaves your group and the approval queue, and you go back to ${next.dealershipName}.`}
      submitLabel="Remove"
      isDestructive
      onSubmit={() => remove(next._id)}
    />
  );
}
