import { formatNumber } from '@forecourt/contracts';
import { Button, FormControl, FormControlLabel, FormLabel, Radio, RadioGroup } from '@mui/material';
import { useState } from 'react';
import { NUMBER_RULES } from '../../../backoffice/forms/number-rules';
import { Modal } from '../../../backoffice/ui/Modal';
import { ModalButtons } from '../../../backoffice/ui/ModalButtons';
import { formatPrice } from '../../../shared/format';
import { FIELDS, meaningOf, type FieldName, type FormValues } from '../form/fields';
import type { OpenConflict } from './useSaveVehicle';

const SIDES = [
  ['mine', 'Yours'],
  ['theirs', 'Theirs'],
] as const;

export function ConflictModal({
  conflict,
  currency,
}: {
  conflict: OpenConflict;
  currency: string;
}) {
  const [chosen, setChosen] = useState<Partial<Record<FieldName, string>>>({});
  const { fields, answer } = conflict;
  const cancel = () => answer(null);

  return (
    <Modal title="Someone else changed this car" onClose={cancel}>
      <p>You both changed the following. Choose which to keep. All other changes are kept.</p>
      {fields.map((name) => (
        <FormControl key={name} component="fieldset">
          <FormLabel component="legend" sx={{ fontWeight: 600, color: 'text.primary' }}>
            {FIELDS[name].label}
          </FormLabel>
          <RadioGroup
            value={chosen[name] ?? ''}
            onChange={(_, side) => setChosen({ ...chosen, [name]: side })}
          >
            {SIDES.map(([side, whose]) => (
              <FormControlLabel
                key={side}
                value={side}
                control={<Radio />}
                label={`${whose}: ${describe(conflict[side], name, currency)}`}
                sx={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}
              />
            ))}
          </RadioGroup>
        </FormControl>
      ))}
      <ModalButtons cancelLabel="Keep editing" onCancel={cancel}>
        <Button
          variant="contained"
          disabled={fields.some((name) => !chosen[name])}
          onClick={() => answer(fields.filter((name) => chosen[name] === 'theirs'))}
        >
          Save these
        </Button>
      </ModalButtons>
    </Modal>
  );
}

function describe(values: FormValues, name: FieldName, currency: string): string {
  const meaning = meaningOf(values, name);
  const { figure, choices } = FIELDS[name];
  if (typeof meaning !== 'number') return choices?.[values[name]] ?? meaning ?? '(empty)';
  if (figure === NUMBER_RULES.price) return formatPrice({ price: meaning, currency });
  return name === 'odometer' ? `${formatNumber(meaning)} ${values.odometerUnit}` : String(meaning);
}
