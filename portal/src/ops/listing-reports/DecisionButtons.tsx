import type { ListingReportFile } from '@forecourt/contracts';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { useOpsProvider, type ReportDecision } from '../data/data-provider';
import { ReasonField } from '../ui/ReasonField';

const TEXTS: Record<ReportDecision, Record<'label' | 'title' | 'intro' | 'outcome', string>> = {
  takedown: {
    label: 'Take down',
    title: 'Take this listing down?',
    intro:
      'Buyers stop seeing it and its photos, and its open offers end, an accepted one too. Only you can allow it again.',
    outcome: 'The listing is down, and the dealer has been told why.',
  },
  dismissal: {
    label: 'Dismiss',
    title: 'Dismiss this report?',
    intro: 'The listing stays as it is, and the dealer hears nothing.',
    outcome: 'The report is dismissed.',
  },
  reinstatement: {
    label: 'Allow again',
    title: 'Allow this listing again?',
    intro:
      'It goes back to how the dealer had it. The offers that ended stay ended. If a deal on it is in dispute, decide that first: afterwards it can only be cancelled.',
    outcome: 'The listing is allowed again, and the dealer has been told.',
  },
};

function decisionsOn({ status, car: vehicle }: ListingReportFile): ReportDecision[] {
  if (status === 'takenDown') return ['reinstatement'];
  const takedown: ReportDecision[] = vehicle && !vehicle.takedownReason ? ['takedown'] : [];
  return status === 'open' ? [...takedown, 'dismissal'] : takedown;
}

export function DecisionButtons() {
  const report = useRecord<ListingReportFile>();
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify('reports');
  return decisionsOn(report).map((decision) => {
    const { label, title, intro, outcome } = TEXTS[decision];
    const isTakedown = decision === 'takedown';
    return (
      <FormModalButton<{ reason?: string }>
        key={decision}
        label={label}
        button={{ variant: isTakedown && report.status === 'open' ? 'contained' : 'outlined' }}
        title={title}
        intro={`${report.vehicleTitle}. ${intro}`}
        defaults={isTakedown ? { reason: '' } : {}}
        isDestructive={isTakedown}
        onSubmit={(body) =>
          dataProvider.decideReport(report.id, decision, body).then(() => done(outcome))
        }
      >
        {isTakedown && <ReasonField hint="The dealer reads it, by mail and on the car’s page." />}
      </FormModalButton>
    );
  });
}
