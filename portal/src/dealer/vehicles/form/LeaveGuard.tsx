import { Button } from '@mui/material';
import { NavigationType, useBeforeUnload, useBlocker } from 'react-router-dom';
import { Modal } from '../../ui/Modal';
import { ModalButtons } from '../ModalButtons';

/** The state of a navigation that follows a save, and needs no question. */
export const SAVED = 'saved';

export function LeaveGuard({ hasUnsavedWork }: { hasUnsavedWork: boolean }) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      hasUnsavedWork &&
      nextLocation.pathname !== currentLocation.pathname &&
      // Going back to a page brings back the state it was opened with.
      !(nextLocation.state === SAVED && historyAction === NavigationType.Replace),
  );
  useBeforeUnload((event) => {
    if (hasUnsavedWork) event.preventDefault();
  });

  if (blocker.state !== 'blocked') return null;
  const stay = () => blocker.reset();
  return (
    <Modal title="Leave without saving?" onClose={stay}>
      <p>What you have changed here is not saved yet.</p>
      <ModalButtons cancelLabel="Keep editing" onCancel={stay}>
        <Button variant="contained" color="error" onClick={() => blocker.proceed()}>
          Leave
        </Button>
      </ModalButtons>
    </Modal>
  );
}
