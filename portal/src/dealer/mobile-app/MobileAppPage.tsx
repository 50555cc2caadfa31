import { TEXTS } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { PageNotFound } from '../components/routes';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { BrandEditor } from './BrandEditor';

export default function MobileAppPage() {
  const dataProvider = useDealerProvider();
  const { accountType, businessId } = useCurrentUser();
  const isGroup = accountType === 'corporate';
  const query = useQuery({
    queryKey: ['brand', businessId],
    queryFn: () => dataProvider.getBrand(businessId),
    enabled: isGroup,
    // The form starts from the first answer, so that must not be one from an earlier visit.
    gcTime: 0,
  });
  if (!isGroup) return <PageNotFound />;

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
