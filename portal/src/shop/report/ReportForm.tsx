import { API_V1, LIMITS, REPORT_REASONS, type ReportReason } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';
import { SignIn } from '../account/SignIn';
import { http, useBuyer } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';
import './report.css';

export interface ReportDraft {
  reason?: ReportReason;
  details: string;
  stage?: 'submitted' | 'sent';
}

interface Props {
  vehicleId: string;
  draft: ReportDraft;
  /** Null closes the form. */
  onChange: (draft: ReportDraft | null) => void;
}

export default function ReportForm({ vehicleId, draft, onChange }: Props) {
  const isSignedIn = useBuyer() !== undefined;
  const [showProblem, setShowProblem] = useState(false);
  const { reason, details, stage } = draft;
  const lacksDetails = reason === 'other' && !details.trim();
  const edit = (changes: Partial<ReportDraft>) => onChange({ reason, details, ...changes });

  const request = useMutation({
    mutationFn: () => http.post(`${API_V1}/buyer/listing-reports`, { vehicleId, reason, details }),
    onSuccess: () => onChange({ details: '', stage: 'sent' }),
  });

  function submit() {
    setShowProblem(true);
    if (!reason || lacksDetails) return;
    edit({ stage: 'submitted' });
    if (isSignedIn) request.mutate();
  }

  if (stage === 'sent') {
    return (
      <p className="panel report" role="status">
        <strong>Thank you.</strong> The marketplace operator will look at this listing.
      </p>
    );
  }
  if (stage === 'submitted' && !isSignedIn) {
    return (
      <section className="panel stack report" aria-label="Report this listing">
        <div>
          <h2>Sign in to send your report</h2>
          <button type="button" className="link" onClick={() => edit({})}>
            Change the report
          </button>
        </div>
        <SignIn submitLabel="Sign in and send report" onSignedIn={() => request.mutate()} />
      </section>
    );
  }
  return (
    <section className="panel stack report" aria-label="Report this listing">
      <div>
        <h2>Report this listing</h2>
        <p className="muted">
          It goes to the marketplace operator. The dealer is not told who sent it.
        </p>
      </div>
      <Form submitLabel="Send report" request={request} onSubmit={submit}>
        <Reasons
          chosen={reason}
          isMissing={showProblem && !reason}
          onChoose={(chosen) => edit({ reason: chosen })}
        />
        <Field
          isLong
          label={reason === 'other' ? 'Details' : 'Details (optional)'}
          maxLength={LIMITS.message}
          value={details}
          problem={showProblem && lacksDetails && 'Say what is wrong with the listing.'}
          onChange={(typed) => edit({ details: typed })}
        />
      </Form>
      <button type="button" className="link" onClick={() => onChange(null)}>
        Cancel
      </button>
    </section>
  );
}

interface ReasonsProps {
  chosen?: ReportReason;
  isMissing: boolean;
  onChoose: (reason: ReportReason) => void;
}

function Reasons({ chosen, isMissing, onChoose }: ReasonsProps) {
  return (
    <fieldset className="report-reasons">
      <legend>What is wrong?</legend>
      {(Object.keys(REPORT_REASONS) as ReportReason[]).map((reason, index) => (
        <label key={reason}>
          <input
            type="radio"
            name="reason"
            autoFocus={index === 0 && !chosen}
            checked={reason === chosen}
            onChange={() => onChoose(reason)}
          />
          {REPORT_REASONS[reason]}
        </label>
      ))}
      <ErrorMessage>{isMissing && 'Choose what is wrong with the listing.'}</ErrorMessage>
    </fieldset>
  );
}
