import { Outlet, Route } from 'react-router-dom';
import { Permitted } from '../account/Permitted';
import { paths } from '../paths';
import { lazyScreen } from '../../shared/ui/lazy-screen';

const ImportPage = lazyScreen(() => import('./ImportPage'));
const RunPage = lazyScreen(() => import('./run/RunPage'));

export const importRoutes = (
  <Route
    element={
      <Permitted permission="feeds">
        <Outlet />
      </Permitted>
    }
  >
    <Route path={paths.import} element={<ImportPage />} />
    <Route path={paths.feedRun(':runId')} element={<RunPage />} />
  </Route>
);
