import { TEXTS, type CurrentUser } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useActions } from '../data/data-provider';
import { paths } from '../paths';
import { adoptSession } from './session';

const OVERLAY_MS = 1000;

export function useSwitchBusiness() {
  const actions = useActions();
  const navigate = useNavigate();
  const notify = useNotify();

  return useMutation({
    async mutationFn({ _id }: CurrentUser['businesses'][number]) {
      const issued = await actions.switchBusiness(_id);
      await new Promise((resolve) => setTimeout(resolve, OVERLAY_MS));
      // Leave first, or the open page would ask the new dealership for the old one's record.
      await navigate(paths.home, { flushSync: true });
      adoptSession(issued);
    },
    onSuccess: () => notify(TEXTS.shell.switched, { type: 'success' }),
    onError: (error) => notify(error.message, { type: 'error' }),
  });
}
