import { API_V1 } from '@forecourt/contracts';
import { twoStepActions } from '../../../backoffice/two-step/actions';
import { TwoStepPanel } from '../../../backoffice/two-step/TwoStepPanel';
import { http } from '../../account/session';

const actions = twoStepActions(http, `${API_V1}/account/two-step`);

export default function SecuritySettings() {
  return <TwoStepPanel actions={actions} />;
}
