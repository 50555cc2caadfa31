import { formatCount, LIMITS, type Business, type IssuedKey } from '@forecourt/contracts';
import Support from '@mui/icons-material/SupportAgentRounded';
import { useState } from 'react';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModal } from '../../backoffice/forms/FormModal';
import { IssuedLinkModal } from '../../backoffice/ui/IssuedLinkModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { useOpsProvider } from '../data/data-provider';
import { ReasonField } from '../ui/ReasonField';

const LIFETIME = formatCount(LIMITS.delegateKey.supportHours, 'hour');

export function SupportKeyButton() {
  return (
    <ModalButton label="Issue a support key" startIcon={<Support />}>
      {(close) => <SupportKeyModal onClose={close} />}
    </ModalButton>
  );
}

function SupportKeyModal({ onClose }: { onClose: () => void }) {
  const { id, dealershipName } = useRecord<Business>();
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify();
  const [issued, setIssued] = useState<IssuedKey>();

  async function issue({ reason }: { reason: string }) {
    setIssued(await dataProvider.issueSupportKey(id, reason));
    await done();
  }

  if (issued) {
    const advice = 'Open it in another tab, and you stay logged in here.';
    return <IssuedLinkModal issued={issued} advice={advice} onClose={onClose} />;
  }
  return (
    <FormModal<{ reason: string }>
      title="Issue a support key"
      intro={`For ${LIFETIME}, its link opens the cars, offers and feed of ${dealershipName}. The owners see the key and all that is done under it, and can revoke it.`}
      defaults={{ reason: '' }}
      submitLabel="Issue key"
      onSubmit={issue}
      onClose={onClose}
    >
      <ReasonField hint="The dealer sees this." />
    </FormModal>
  );
}
