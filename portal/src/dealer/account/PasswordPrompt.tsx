import { useEffect } from 'react';
import { lazyScreen } from '../../shared/ui/lazy-screen';
import { answerPasswordRequest, useIsPasswordRequested } from '../session/password-request';

const PasswordModal = lazyScreen(() => import('./PasswordModal'));

/** Asks for the password whenever a call wants it again, on top of whatever made that call. */
export function PasswordPrompt() {
  // A call that was waiting when the session ended must not be made for the next person.
  useEffect(() => () => answerPasswordRequest(false), []);
  return useIsPasswordRequested() && <PasswordModal />;
}
