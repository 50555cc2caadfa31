import { TEXTS } from '@forecourt/contracts';
import { Divider } from '@mui/material';
import { Loaded } from '../../shared/ui/Loaded';
import { Modal } from '../ui/Modal';
import { RunReport } from './RunReport';
import { SyncForm } from './SyncForm';
import { useLatestRun } from './useLatestRun';

export default function SyncModal({ onClose }: { onClose: () => void }) {
  const latest = useLatestRun();
  return (
    <Modal title={TEXTS.sync.button} onClose={onClose}>
      <SyncForm />
      <Divider />
      <Loaded query={latest} subject="latest sync">
        {(run) =>
          run ? (
            <RunReport run={run} />
          ) : (
            <p className="muted">Nothing has been synced yet. The result will show here.</p>
          )
        }
      </Loaded>
    </Modal>
  );
}
