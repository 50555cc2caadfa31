import type { ListingReportFile } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { ReasonField } from '../dealerships/ReasonField';
import { decideReport, REPORTS, type Decision } from './actions';

interface Words {
  label: string;
  title: string;
  intro: string;
  done: string;
}

const WORDS: Record<Decision, Words> = {
  takedown: {
    label: 'Take down',
    title: 'Take this listing down?',
    intro:
      'Buyers stop seeing it and its photos, and its open offers end, an accepted one too. Only you can allow it again.',
    done: 'The listing is down, and the dealer has been told why.',
  },
  dismissal: {
    label: 'Dismiss',
    title: 'Dismiss this report?',
    intro: 'The listing stays as it is, and the dealer hears nothing.',
    done: 'The report is dismissed.',
  },
  reinstatement: {
    label: 'Allow again',
    title: 'Allow this listing again?',
    intro:
      'It goes back to how the dealer had it. The offers that ended stay ended. If a deal on it is in dispute, decide that first: afterwards it can only be cancelled.',
    done: 'The listing is allowed again, and the dealer has been told.',
  },
};

function decisionsOn({ status, car }: ListingReportFile): Decision[] {
  if (status === 'takenDown') return ['reinstatement'];
  const takedown: Decision[] = car && !car.takedownReason ? ['takedown'] : [];
  return status === 'open' ? [...takedown, 'dismissal'] : takedown;
}

export function DecisionButtons({ report }: { report: ListingReportFile }) {
  const done = useRefreshAndNotify(REPORTS);
  return decisionsOn(report).map((decision) => {
    const words = WORDS[decision];
    const isTakedown = decision === 'takedown';
    return (
      <ModalButton
        key={decision}
        label={words.label}
        variant={isTakedown && report.status === 'open' ? 'contained' : 'outlined'}
      >
        {(close) => (
          <FormModal<{ reason?: string }>
            title={words.title}
            intro={`${report.vehicleTitle}. ${words.intro}`}
            defaults={isTakedown ? { reason: '' } : {}}
            submitLabel={words.label}
            isDestructive={isTakedown}
            onSubmit={async (body) => {
              await decideReport(report, decision, body);
              await done(words.done);
              close();
            }}
            onClose={close}
          >
            {isTakedown && (
              <ReasonField hint="The dealer reads it, by mail and on the car’s page." />
            )}
          </FormModal>
        )}
      </ModalButton>
    );
  });
}
