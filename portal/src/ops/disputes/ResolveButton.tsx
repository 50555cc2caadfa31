import { allowedMoves, hasMove, type Offer, type Resolution } from '@forecourt/contracts';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { ChoiceField, type Choice } from '../../backoffice/forms/ChoiceField';
import { Field } from '../../backoffice/forms/Field';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { required } from '../../shared/validation';
import { useOpsProvider, type DisputeDecision } from '../data/data-provider';

function choicesFor(offer: Offer): Partial<Record<Resolution, Choice>> {
  const cancel = (about: string) => ({ label: 'Cancel', about });
  if (!allowedMoves(offer, 'operator').includes('restore')) {
    return {
      cancel: cancel('The dealer has relisted the car, so the deal can only be called off.'),
    };
  }
  const isBoughtBack = hasMove(offer, 'boughtBack');
  return {
    restore: {
      label: 'Restore',
      about:
        offer.dispute?.statusBefore === 'closed'
          ? 'The sale stands, as before the dispute.'
          : 'The deal goes on, and the car stays held for the buyer.',
    },
    ...(!isBoughtBack && {
      close: { label: 'Close', about: 'The deal is complete, and the car is sold to the buyer.' },
    }),
    cancel: cancel(
      isBoughtBack
        ? 'The sale is void. The dealer has bought the car back, and it stays as it is.'
        : 'The deal is off, and the car goes back on sale.',
    ),
  };
}

export function ResolveButton() {
  const offer = useRecord<Offer>();
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify('disputes');
  if (allowedMoves(offer, 'operator').length === 0) return null;
  const choices = choicesFor(offer);

  async function resolve(decision: DisputeDecision) {
    await dataProvider.resolveDispute(offer, decision);
    await done('The dispute is resolved, and both sides have been told.');
  }

  return (
    <FormModalButton<DisputeDecision>
      label="Resolve"
      button={{ variant: 'contained' }}
      title="Resolve this dispute"
      defaults={{ outcome: choices.restore ? 'restore' : 'cancel', note: '' }}
      submitLabel="Send decision"
      dismissLabel="Not now"
      onSubmit={resolve}
    >
      <ChoiceField name="outcome" label="Decision" choices={choices} />
      <Field
        multiline
        minRows={3}
        name="note"
        label="Note to both sides"
        helperText="It is mailed to both, and stays in the offer’s history."
        validate={required('Explain your decision.')}
      />
    </FormModalButton>
  );
}
