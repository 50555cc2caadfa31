import { WEBHOOK_EVENTS, WEBHOOK_EVENT_TYPES, type WebhookEventType } from '@forecourt/contracts';
import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useController } from 'react-hook-form';
import { Field } from '../../../backoffice/forms/Field';
import { ErrorText } from '../../../backoffice/ui/ErrorText';
import { required } from '../../../shared/validation';
import type { WebhookTerms } from '../../providers/methods/settings';

const GROUPS = Object.entries({ 'All car events': 'vehicle.', 'All offer events': 'offer.' }).map(
  ([label, prefix]) => ({
    label,
    types: WEBHOOK_EVENT_TYPES.filter((type) => type.startsWith(prefix)),
  }),
);

export function WebhookFields() {
  return (
    <>
      <Field
        autoFocus
        name="url"
        label="Address"
        type="url"
        autoComplete="off"
        helperText="It must be reachable from the internet. Prefer https."
        validate={required('Enter the address to post to.')}
      />
      <EventsField />
    </>
  );
}

function EventsField() {
  const { field, fieldState } = useController<WebhookTerms, 'events'>({
    name: 'events',
    rules: { required: 'Choose at least one event.' },
  });
  const { value, onChange } = field;
  const isChosen = (type: WebhookEventType) => value.includes(type);

  const boxFor = (types: WebhookEventType[]) => (
    <Checkbox
      size="small"
      sx={{ py: 0.5 }}
      checked={types.every(isChosen)}
      onChange={(_event, isOn) =>
        onChange(
          WEBHOOK_EVENT_TYPES.filter((type) => (types.includes(type) ? isOn : isChosen(type))),
        )
      }
    />
  );

  return (
    <>
      {GROUPS.map(({ label, types }) => (
        <div key={label} role="group" aria-label={label}>
          <FormControlLabel control={boxFor(types)} label={<strong>{label}</strong>} />
          <Box
            sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))' }}
          >
            {types.map((type) => (
              <FormControlLabel
                key={type}
                title={WEBHOOK_EVENTS[type]}
                control={boxFor([type])}
                label={<Typography variant="body2">{type}</Typography>}
                sx={{ mr: 0 }}
              />
            ))}
          </Box>
        </div>
      ))}
      <ErrorText>{fieldState.error?.message}</ErrorText>
    </>
  );
}
