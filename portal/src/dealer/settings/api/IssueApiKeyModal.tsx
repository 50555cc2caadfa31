import {
  API_AREAS,
  API_V1,
  LIMITS,
  type ApiArea,
  type ApiScope,
  type IssuedApiKey,
} from '@forecourt/contracts';
import { useState } from 'react';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Field } from '../../../backoffice/forms/Field';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { SelectField } from '../../../backoffice/forms/SelectField';
import { Secret, SecretModal } from '../../../backoffice/ui/SecretModal';
import { required } from '../../../shared/validation';
import { useDealerProvider } from '../../providers/data-provider';
import { AREA_LABELS } from './scopes';

const LEVELS = Object.entries({ none: 'No access', read: 'Read', write: 'Read and write' });

type Values = { label: string } & Record<ApiArea, 'none' | 'read' | 'write'>;

const scopesIn = (values: Values) =>
  API_AREAS.flatMap((area): ApiScope[] => {
    const level = values[area];
    return level === 'none' ? [] : [`${area}:${level}`];
  });

const validateScopes = (_level: string, values: Record<string, unknown>) =>
  scopesIn(values as Values).length === 0 ? 'Give the key access to something.' : undefined;

export function IssueApiKeyModal({ onClose }: { onClose: () => void }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify('api-keys');
  const [issued, setIssued] = useState<IssuedApiKey>();

  async function issue(values: Values) {
    setIssued(await dataProvider.issueApiKey({ label: values.label, scopes: scopesIn(values) }));
    await done();
  }

  if (issued) return <IssuedModal issued={issued} onClose={onClose} />;
  return (
    <FormModal<Values>
      title="Issue an API key"
      defaults={{ label: '', vehicles: 'read', offers: 'none', feeds: 'none' }}
      submitLabel="Issue key"
      onSubmit={issue}
      onClose={onClose}
    >
      <Field
        autoFocus
        name="label"
        label="Label"
        autoComplete="off"
        helperText="Which program it is for, such as “Website”."
        validate={required('Give the key a label.')}
        slotProps={{ htmlInput: { maxLength: LIMITS.shortText } }}
        sx={{ mb: 1 }}
      />
      {API_AREAS.map((area) => (
        <SelectField
          key={area}
          name={area}
          label={AREA_LABELS[area]}
          choices={LEVELS}
          {...(area === 'vehicles' ? { validate: validateScopes } : { deps: ['vehicles'] })}
        />
      ))}
    </FormModal>
  );
}

const FIRST_CALLS: Record<ApiArea, string> = {
  vehicles: 'vehicles',
  offers: 'offers',
  feeds: 'feed-runs',
};

function IssuedModal({ issued, onClose }: { issued: IssuedApiKey; onClose: () => void }) {
  const area = API_AREAS.find((name) => issued.scopes[0]?.startsWith(name)) ?? 'vehicles';
  return (
    <SecretModal
      title="Your API key is ready"
      warning="Copy it now: it is shown only this once. Keep it on a server, and never in a web page."
      copy={{ label: 'Copy key', text: issued.key }}
      onClose={onClose}
    >
      <Secret>{issued.key}</Secret>
      <p>Send it with each request:</p>
      <Secret>{`curl -H "Authorization: Bearer $KEY" ${location.origin}${API_V1}/${FIRST_CALLS[area]}`}</Secret>
    </SecretModal>
  );
}
