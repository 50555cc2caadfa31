import { Route } from 'react-router-dom';
import { Permitted } from '../account/Permitted';
import { paths } from '../paths';
import { lazyScreen } from '../shell/lazy-screen';

const ImportPage = lazyScreen(() => import('./ImportPage'));

export const importRoutes = (
  <Route
    path={paths.import}
    element={
      <Permitted permission="feeds">
        <ImportPage />
      </Permitted>
    }
  />
);
