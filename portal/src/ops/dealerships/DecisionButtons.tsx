import type { Business } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { review, type Review } from './actions';
import type { Decision } from './decisions';

function DecisionButton({ business, decision }: { business: Business; decision: Decision }) {
  const { label, title, intro, fields, outcome, tone } = decision;
  const done = useRefreshAndNotify('businesses', 'wallets', 'invoices');

  async function decide({ reason, ...changes }: Review) {
    await review(business, reason?.trim() ? { ...changes, reason } : changes);
    await done(outcome(business.dealershipName));
  }

  return (
    <ModalButton label={label} variant={tone === 'primary' ? 'contained' : 'outlined'}>
      {(close) => (
        <FormModal<Review>
          title={title(business.dealershipName)}
          intro={intro}
          defaults={decision.review(business)}
          submitLabel={label}
          isDestructive={tone === 'destructive'}
          onSubmit={(changes) => decide(changes).then(close)}
          onClose={close}
        >
          {fields}
        </FormModal>
      )}
    </ModalButton>
  );
}

export function DecisionButtons(props: { business: Business; decisions: Decision[] }) {
  return props.decisions.map((decision) => (
    <DecisionButton key={decision.label} business={props.business} decision={decision} />
  ));
}
