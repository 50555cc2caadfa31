import { useIsGated } from '../../session/current-user';
import { ApiKeys } from './ApiKeys';
import { Deliveries } from './Deliveries';
import { Webhooks } from './Webhooks';

export default function ApiSettings() {
  const isGated = useIsGated();
  return (
    <>
      <ApiKeys />
      <Webhooks />
      {!isGated && <Deliveries />}
    </>
  );
}
