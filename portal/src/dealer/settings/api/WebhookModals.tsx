import { WEBHOOK_EVENT_TYPES, type Webhook } from '@forecourt/contracts';
import { useState } from 'react';
import { useDelete, useUpdate } from 'react-admin';
import { useRecord } from '../../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { SelectField } from '../../../backoffice/forms/SelectField';
import { Secret, SecretModal } from '../../../backoffice/ui/SecretModal';
import { newClientId } from '../../../shared/api/client-id';
import { useDealerProvider } from '../../providers/data-provider';
import type { WebhookTerms } from '../../providers/methods/settings';
import { DELIVERIES } from './webhook-log';
import { WebhookFields } from './WebhookFields';

interface Props {
  webhook: Webhook;
  onClose: () => void;
}

export function AddWebhookModal({ onClose }: Pick<Props, 'onClose'>) {
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify('webhooks');
  const [secret, setSecret] = useState<string>();
  const [clientId] = useState(newClientId);

  async function add(terms: WebhookTerms) {
    setSecret((await dataProvider.addWebhook({ ...terms, clientId })).secret);
    await done();
  }

  if (secret) return <WebhookSecretModal secret={secret} onClose={onClose} />;
  return (
    <FormModal<WebhookTerms>
      title="Add a webhook"
      defaults={{ url: '', events: WEBHOOK_EVENT_TYPES }}
      submitLabel="Add webhook"
      onSubmit={add}
      onClose={onClose}
    >
      <WebhookFields />
    </FormModal>
  );
}

const STATES = Object.entries({ on: 'On', off: 'Off: events are neither sent nor kept' });

type EditValues = WebhookTerms & { state: string };

export function EditWebhookButton() {
  const webhook = useRecord<Webhook>();
  const [update] = useUpdate<Webhook>('webhooks', { id: webhook.id }, { returnPromise: true });
  const done = useRefreshAndNotify('webhooks');

  async function save({ url, events, state }: EditValues) {
    await update('webhooks', { data: { url, events, enabled: state === 'on' } });
    await done('The webhook was saved.');
  }

  return (
    <FormModalButton<EditValues>
      label="Edit"
      title="Edit the webhook"
      defaults={{ url: webhook.url, events: webhook.events, state: webhook.enabled ? 'on' : 'off' }}
      submitLabel="Save"
      onSubmit={save}
    >
      <SelectField name="state" label="Sending" choices={STATES} />
      <WebhookFields />
    </FormModalButton>
  );
}

export function ReplaceSecretModal({ webhook, onClose }: Props) {
  const dataProvider = useDealerProvider();
  const [secret, setSecret] = useState<string>();
  if (secret) return <WebhookSecretModal secret={secret} onClose={onClose} />;
  return (
    <FormModal
      title="Replace the signing secret?"
      intro="For a day, each message is signed with both the old secret and the new one, so your receiver can change over without missing any."
      submitLabel="Replace"
      onSubmit={async () => setSecret((await dataProvider.replaceWebhookSecret(webhook.id)).secret)}
      onClose={onClose}
    />
  );
}

export function DeleteWebhookButton() {
  const webhook = useRecord<Webhook>();
  const [deleteOne] = useDelete('webhooks', { id: webhook.id }, { returnPromise: true });
  const done = useRefreshAndNotify('webhooks', DELIVERIES);
  return (
    <FormModalButton
      label="Delete"
      isDestructive
      title="Delete this webhook?"
      intro={`Nothing more is sent to ${webhook.url}, and its deliveries leave the log. This cannot be undone.`}
      onSubmit={() => deleteOne().then(() => done('The webhook was deleted.'))}
    />
  );
}

function WebhookSecretModal({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <SecretModal
      title="Your signing secret"
      warning="Copy it now: it is shown only this once."
      copy={{ label: 'Copy secret', text: secret }}
      onClose={onClose}
    >
      <Secret>{secret}</Secret>
      <p>
        Give it to any Standard Webhooks library, which then checks that a message came from us.
      </p>
    </SecretModal>
  );
}
