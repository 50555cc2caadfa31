import { Route } from 'react-router-dom';
import { Permitted } from '../account/Permitted';
import { paths } from '../paths';
import { lazyScreen } from '../../shared/ui/lazy-screen';

const VehicleList = lazyScreen(() => import('./list/VehicleList'));
const VehiclePage = lazyScreen(() => import('./page/VehiclePage'));
const AddVehicle = lazyScreen(() => import('./form/AddVehicle'));
const EditVehicle = lazyScreen(() => import('./form/EditVehicle'));

export const vehicleRoutes = (
  <>
    <Route path={paths.vehicles} element={<VehicleList />} />
    <Route path={paths.vehicle(':vehicleId')} element={<VehiclePage />} />
    <Route
      path={paths.addVehicle}
      element={
        <Permitted permission="vehicles:add">
          <AddVehicle />
        </Permitted>
      }
    />
    <Route
      path={paths.editVehicle(':vehicleId')}
      element={
        <Permitted permission="vehicles:write">
          <EditVehicle />
        </Permitted>
      }
    />
  </>
);
