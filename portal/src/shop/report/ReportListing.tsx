import { lazy, Suspense } from 'react';
import { Loading } from '../../shared/ui/Notice';
import { useDraft } from '../forms/useDraft';
import type { ReportDraft } from './ReportForm';

const ReportForm = lazy(() => import('./ReportForm'));

/** The form is open while there is a draft, so it comes back with its text after a reload. */
export function ReportListing({ vehicleId }: { vehicleId: string }) {
  const [draft, setDraft] = useDraft<ReportDraft>(`report.${vehicleId}`);
  return (
    <Suspense fallback={<Loading />}>
      {draft ? (
        <ReportForm vehicleId={vehicleId} draft={draft} onChange={setDraft} />
      ) : (
        <p>
          <button type="button" className="link" onClick={() => setDraft({ details: '' })}>
            Report this listing
          </button>
        </p>
      )}
    </Suspense>
  );
}
