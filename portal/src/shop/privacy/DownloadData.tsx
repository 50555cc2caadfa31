import { API_V1, BUYER_EXPORT_FILE } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { createTransfers } from '../../shared/api/transfer';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';
import { session } from '../api';

const transfers = createTransfers(session);

export function DownloadData() {
  const request = useMutation({
    mutationFn: () => transfers.download(`${API_V1}/buyer/account/export`, BUYER_EXPORT_FILE),
  });
  return (
    <section className="panel stack">
      <h2>Your data</h2>
      <p>One JSON file with your details, offers, messages and the listings that you reported.</p>
      <button
        type="button"
        className="button secondary"
        disabled={request.isPending}
        onClick={() => request.mutate()}
      >
        {request.isPending ? 'Gathering your data…' : 'Download my data'}
      </button>
      {request.isSuccess && (
        <p className="muted" role="status">
          Look for {BUYER_EXPORT_FILE} in your downloads.
        </p>
      )}
      <ErrorMessage>{request.error?.message}</ErrorMessage>
    </section>
  );
}
