import { WEBHOOK_EVENT_TYPES, type Webhook } from '@forecourt/contracts';
import { useState } from 'react';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { Secret, SecretModal } from '../../../backoffice/ui/SecretModal';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { newClientId } from '../../../shared/api/client-id';
import { SelectField } from '../../../backoffice/forms/SelectField';
import {
  DELIVERIES,
  addWebhook,
  changeWebhook,
  deleteWebhook,
  replaceSecret,
  type WebhookTerms,
} from './actions';
import { WebhookFields } from './WebhookFields';

interface Props {
  webhook: Webhook;
  onClose: () => void;
}

export function AddWebhookModal({ onClose }: Pick<Props, 'onClose'>) {
  const done = useRefreshAndNotify('webhooks');
  const [secret, setSecret] = useState<string>();
  const [clientId] = useState(newClientId);

  async function add(terms: WebhookTerms) {
    setSecret((await addWebhook({ ...terms, clientId })).secret);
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

export function EditWebhookModal({ webhook, onClose }: Props) {
  const done = useRefreshAndNotify('webhooks');

  async function save({ url, events, state }: EditValues) {
    await changeWebhook(webhook, { url, events, enabled: state === 'on' });
    await done('The webhook was saved.');
    onClose();
  }

  return (
    <FormModal<EditValues>
      title="Edit the webhook"
      defaults={{ url: webhook.url, events: webhook.events, state: webhook.enabled ? 'on' : 'off' }}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <SelectField name="state" label="Sending" choices={STATES} />
      <WebhookFields />
    </FormModal>
  );
}

export function ReplaceSecretModal({ webhook, onClose }: Props) {
  const [secret, setSecret] = useState<string>();
  if (secret) return <WebhookSecretModal secret={secret} onClose={onClose} />;
  return (
    <FormModal
      title="Replace the signing secret?"
      intro="For a day, each message is signed with both the old secret and the new one, so your receiver can change over without missing any."
      submitLabel="Replace"
      onSubmit={async () => setSecret((await replaceSecret(webhook)).secret)}
      onClose={onClose}
    />
  );
}

export function DeleteWebhookModal({ webhook, onClose }: Props) {
  const done = useRefreshAndNotify('webhooks', DELIVERIES);

  async function remove() {
    await deleteWebhook(webhook);
    await done('The webhook was deleted.');
    onClose();
  }

  return (
    <FormModal
      isDestructive
      title="Delete this webhook?"
      intro={`Nothing more is sent to ${webhook.url}, and its deliveries leave the log. This cannot be undone.`}
      submitLabel="Delete"
      onSubmit={remove}
      onClose={onClose}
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
