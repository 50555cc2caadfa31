import { TEXTS } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import {
  BLANK_DEALERSHIP,
  DealershipFields,
  type DealershipValues,
} from '../../backoffice/forms/DealershipFields';
import { Form, useTouchedForm } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { enterDealership, SwitchingOverlay } from './switch-dealership';

export default function DealershipCreate() {
  const dataProvider = useDealerProvider();
  const { accountType } = useCurrentUser();
  const form = useTouchedForm<DealershipValues>(BLANK_DEALERSHIP);
  const [addedName, setAddedName] = useState<string | null>(null);
  const notify = useNotify();

  async function add(details: DealershipValues) {
    const issued = await dataProvider.addDealership(details);
    setAddedName(issued.user.dealershipName);
    await enterDealership(issued);
    notify(TEXTS.shell.switched, { type: 'success' });
  }

  if (accountType !== 'corporate') {
    return (
      <Notice title="Only a group account can add dealerships">
        Ask the marketplace’s operator to make yours a group account.
      </Notice>
    );
  }

  return (
    <Box className="stack" sx={{ maxWidth: 770 }}>
      <PageTitle>Add New Business</PageTitle>
      <h1>Add New Business</h1>
      <p className="muted">
        The marketplace’s operator reviews each dealership before its cars go on sale. Meanwhile you
        can switch back to your others.
      </p>
      <div className="panel">
        <Form form={form} onSubmit={add}>
          <DealershipFields />
          <SubmitButton progress={TEXTS.signUp.progress} sx={{ justifySelf: 'start' }}>
            Add business
          </SubmitButton>
          <FormError />
        </Form>
      </div>
      {addedName && <SwitchingOverlay dealershipName={addedName} />}
    </Box>
  );
}
