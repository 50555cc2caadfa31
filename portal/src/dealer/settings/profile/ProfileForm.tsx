import type { CurrentUser } from '@forecourt/contracts';
import { Box, Divider } from '@mui/material';
import { useState } from 'react';
import { useCanAccess, useNotify } from 'react-admin';
import { useForm } from 'react-hook-form';
import { DealershipFields } from '../../../backoffice/forms/DealershipFields';
import { Form } from '../../../backoffice/forms/Form';
import { FormError } from '../../../backoffice/forms/FormError';
import { PersonFields } from '../../../backoffice/forms/PersonFields';
import { SubmitButton } from '../../../backoffice/forms/SubmitButton';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';
import { updateUser } from '../../session/session';
import { EmailChangeModal } from './EmailChangeModal';
import { LocateButton } from './LocateButton';
import { Picture } from './Picture';

function valuesOf(user: CurrentUser) {
  const { fullName, email, dealershipName, dealershipAddress, phoneNumber, crmEmail } = user;
  const contactEmail = user.contactEmail ?? '';
  return {
    fullName,
    email,
    dealershipName,
    dealershipAddress,
    phoneNumber,
    crmEmail,
    contactEmail,
  };
}

type Values = ReturnType<typeof valuesOf>;

export function ProfileForm() {
  const dataProvider = useDealerProvider();
  const user = useCurrentUser();
  const { canAccess: canEditDealership } = useCanAccess({
    resource: 'dealerships',
    action: 'edit',
  });
  const saved = valuesOf(user);
  // A colleague's change reaches the fields that have not been edited here.
  const form = useForm<Values>({
    mode: 'onTouched',
    values: saved,
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  });
  const [newEmail, setNewEmail] = useState<string | null>(null);
  const notify = useNotify();

  /** Shows these fields as the server keeps them, no longer edited. */
  function showSaved(updated: CurrentUser, names: string[]) {
    const values = valuesOf(updated);
    for (const name of names as (keyof Values)[])
      form.resetField(name, { defaultValue: values[name] });
    updateUser(updated);
  }

  async function save({ fullName, email, ...details }: Values) {
    const changes = Object.entries(details).filter(
      ([name, value]) => value !== saved[name as keyof Values],
    );
    if (canEditDealership && changes.length > 0) {
      showSaved(
        await dataProvider.saveDealership(Object.fromEntries(changes)),
        Object.keys(details),
      );
    }
    if (fullName !== saved.fullName) showSaved(await dataProvider.saveName(fullName), ['fullName']);

    if (email.trim().toLowerCase() === saved.email) notify('Profile saved.', { type: 'success' });
    else setNewEmail(email.trim());
  }

  function closeEmailChange(updated = user) {
    showSaved(updated, ['email']);
    setNewEmail(null);
  }

  return (
    <Box component="section" aria-label="Your profile" className="panel stack">
      <h2>Your profile</h2>
      <Picture />
      <Box sx={{ mt: 1 }}>
        <Form form={form} onSubmit={save}>
          <PersonFields />
          {canEditDealership && (
            <>
              <Divider />
              <Box component="h2" sx={{ my: 1.5 }}>
                Your dealership
              </Box>
              <DealershipFields />
              <LocateButton />
            </>
          )}
          <SubmitButton sx={{ justifySelf: 'start' }}>Save profile</SubmitButton>
          <FormError />
        </Form>
      </Box>
      {newEmail && <EmailChangeModal email={newEmail} onClose={closeEmailChange} />}
    </Box>
  );
}
