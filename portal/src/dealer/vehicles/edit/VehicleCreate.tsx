import { BackLink } from '../../../shared/ui/BackLink';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { paths } from '../../paths';
import { VehicleForm } from './VehicleForm';

export default function VehicleCreate() {
  return (
    <div className="stack">
      <PageTitle>Add vehicle</PageTitle>
      <BackLink to={paths.vehicles}>All vehicles</BackLink>
      <h1>Add vehicle</h1>
      <VehicleForm />
    </div>
  );
}
