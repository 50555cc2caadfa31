import { Button } from '@mui/material';
import { useEffect, useState } from 'react';
import { NavigationType, useBeforeUnload, useBlocker } from 'react-router-dom';
import { Modal } from '../../backoffice/ui/Modal';
import { ModalButtons } from '../../backoffice/ui/ModalButtons';
import { registerLeavePrompt } from '../session/unsaved-work';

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

  const [asked, setAsked] = useState<{ answer: (mayLeave: boolean) => void }>();
  useEffect(() => {
    if (!hasUnsavedWork) return;
    return registerLeavePrompt(() => new Promise((answer) => setAsked({ answer })));
  }, [hasUnsavedWork]);

  if (blocker.state !== 'blocked' && !asked) return null;
  function decide(mayLeave: boolean) {
    asked?.answer(mayLeave);
    setAsked(undefined);
    if (mayLeave) blocker.proceed?.();
    else blocker.reset?.();
  }
  const stay = () => decide(false);
  return (
    <Modal title="Leave without saving?" onClose={stay}>
      <p>What you have changed here is not saved yet.</p>
      <ModalButtons cancelLabel="Keep editing" onCancel={stay}>
        <Button variant="contained" color="error" onClick={() => decide(true)}>
          Leave
        </Button>
      </ModalButtons>
    </Modal>
  );
}
