import { Resource } from 'react-admin';
import { notFoundRoute, screenRoute } from '../components/routes';

export const vehicles = (
  <Resource name="vehicles">
    {screenRoute('', { action: 'list' }, () => import('./list/VehicleList'))}
    {screenRoute('addVehicle', { action: 'create' }, () => import('./edit/VehicleCreate'))}
    {screenRoute('editVehicle/:id', { action: 'edit' }, () => import('./edit/VehicleEdit'))}
    {screenRoute('offerVehicle/:id', { action: 'show' }, () => import('./show/VehicleShow'))}
    {screenRoute(
      'windowSheet/:id',
      { action: 'show' },
      () => import('./window-sheet/WindowSheetPage'),
    )}
    {notFoundRoute}
  </Resource>
);
