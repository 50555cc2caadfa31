import { useQuery } from '@tanstack/react-query';
import { Loaded } from '../../../shared/ui/Loaded';
import { useDealerProvider } from '../../providers/data-provider';
import { DetailsSection } from './DetailsSection';
import { FeedsSection } from './FeedsSection';
import { LeftOutSection } from './LeftOutSection';

export default function AdvertisingSettings() {
  const dataProvider = useDealerProvider();
  const query = useQuery({
    queryKey: ['syndication'],
    queryFn: dataProvider.getSyndication,
    gcTime: 0,
  });
  return (
    <Loaded query={query} subject="advertising feeds">
      {({ feeds, details }) => (
        <div className="stack">
          <FeedsSection feeds={feeds} details={details} />
          <DetailsSection details={details} />
          <LeftOutSection />
        </div>
      )}
    </Loaded>
  );
}
