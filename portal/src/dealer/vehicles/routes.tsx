import { Route } from 'react-router-dom';
import { paths } from '../paths';
import { lazyScreen } from '../shell/lazy-screen';

const VehicleList = lazyScreen(() => import('./VehicleList'));
const VehiclePage = lazyScreen(() => import('./VehiclePage'));

export const vehicleRoutes = (
  <>
    <Route path={paths.vehicles} element={<VehicleList />} />
    <Route path={paths.vehicle(':vehicleId')} element={<VehiclePage />} />
  </>
);
