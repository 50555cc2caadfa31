import Add from '@mui/icons-material/AddRounded';
import { NEWEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { useIsGated } from '../../session/current-user';
import { WEBHOOK_REFRESH_MS } from './webhook-log';
import { AddWebhookModal } from './WebhookModals';
import { WebhookRow } from './WebhookRow';

export function Webhooks() {
  const isGated = useIsGated();
  const addButton = (
    <ModalButton label="Add a webhook" variant="contained" startIcon={<Add />}>
      {(close) => <AddWebhookModal onClose={close} />}
    </ModalButton>
  );

  return (
    <Section
      title="Webhooks"
      about="We post a signed message to your address when a car or an offer changes, and keep trying for over two days if it does not answer."
      action={!isGated && addButton}
    >
      <RecordList
        resource="webhooks"
        subject="webhooks"
        sort={NEWEST_FIRST}
        refetchInterval={WEBHOOK_REFRESH_MS}
        empty={
          <Notice title="No webhooks yet">
            {isGated
              ? 'You can add one once this dealership is open for trade.'
              : 'Add the address of your CRM or website, then send it a test.'}
          </Notice>
        }
      >
        <WebhookRow />
      </RecordList>
    </Section>
  );
}
