import type { Business } from '@forecourt/contracts';
import { useUpdate } from 'react-admin';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import type { Decision, Review } from './decisions';

export function DecisionButtons({ decisions }: { decisions: Decision[] }) {
  const dealership = useRecord<Business>();
  const { id, dealershipName, verificationStatus: seenStatus } = dealership;
  const [update] = useUpdate('dealerships', {}, { returnPromise: true });
  const done = useRefreshAndNotify('dealerships', 'wallets', 'invoices');

  return decisions.map(({ label, title, intro, review, fields, outcome, tone }) => (
    <FormModalButton<Review>
      key={label}
      label={label}
      button={{ variant: tone === 'primary' ? 'contained' : 'outlined' }}
      title={title(dealershipName)}
      intro={intro}
      defaults={review(dealership)}
      isDestructive={tone === 'destructive'}
      onSubmit={async ({ reason, ...changes }) => {
        // Only what changes is sent, so that another operator's decision on the rest is kept.
        const data = { ...changes, ...(reason?.trim() && { reason }), seenStatus };
        await update('dealerships', { id, data });
        await done(outcome(dealershipName));
      }}
    >
      {fields}
    </FormModalButton>
  ));
}
