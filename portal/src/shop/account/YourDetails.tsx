import type { Buyer } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { formatPhone } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { api } from '../api';
import { DetailsForm } from './DetailsForm';

export function YourDetails({ buyer: { id, fullName, needsName, phoneNumber } }: { buyer: Buyer }) {
  // Brings the session up to date, as another device may have changed the details.
  const account = useQuery({ queryKey: ['account', id], queryFn: api.account });
  return (
    <section className="panel stack" aria-label="Your details">
      <div>
        <h2>Your details</h2>
        <p className="muted">Dealers see these on your offers and questions.</p>
      </div>
      <Loaded query={account} subject="account">
        {() => (
          <DetailsForm
            saved={{
              fullName: needsName ? '' : fullName,
              phoneNumber: formatPhone(phoneNumber ?? ''),
            }}
            submitLabel="Save details"
            savedNote="Your details are saved."
          />
        )}
      </Loaded>
    </section>
  );
}
