import { TEXTS } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { Loaded } from '../../shared/ui/Loaded';
import { NotFound } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useCurrentUser } from '../account/current-user';
import { paths } from '../paths';
import { getBrand } from './actions';
import { BrandEditor } from './BrandEditor';

export default function MobileAppPage() {
  const { accountType, businessId } = useCurrentUser();
  const isGroup = accountType === 'corporate';
  const query = useQuery({
    queryKey: ['brand', businessId],
    queryFn: () => getBrand(businessId),
    enabled: isGroup,
    // The form starts from the first answer, so that must not be one from an earlier visit.
    gcTime: 0,
  });
  if (!isGroup) return <NotFound home={paths.home} />;

  return (
    <div className="stack">
      <PageTitle>{TEXTS.shell.mobileApp}</PageTitle>
      <div>
        <h1>{TEXTS.shell.mobileApp}</h1>
        <p className="muted">How your group’s storefront looks, at all of its dealerships.</p>
      </div>
      <Loaded query={query} subject="brand">
        {(brand) => <BrandEditor key={brand.groupId} saved={brand} />}
      </Loaded>
    </div>
  );
}
