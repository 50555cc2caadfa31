import { formatCount } from '@forecourt/contracts';
import type { Listing } from '@forecourt/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useSearchParams } from 'react-router-dom';
import { shopPaths } from '../../shared/shop-paths';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { api, type Page } from '../api';
import { CarCard } from './CarCard';
import {
  CARS_PER_PAGE,
  readSearch,
  toListQuery,
  writeSearch,
  type CatalogueSearch,
} from './catalogue-search';
import './catalogue.css';
import { SearchBar } from './SearchBar';

export function Catalogue() {
  const [params, setParams] = useSearchParams();
  const search = readSearch(params);
  const query = toListQuery(search);
  const listings = useQuery({
    queryKey: ['listings', query],
    queryFn: () => api.listings(query),
    placeholderData: keepPreviousData,
  });
  const dealership = search.dealer ? listings.data?.items[0]?.dealership.name : undefined;

  return (
    <div className="stack">
      <PageTitle>Cars for sale</PageTitle>
      <div className="catalogue-intro">
        <h1>{dealership ? `Cars at ${dealership}` : 'Find your next car'}</h1>
        <p className="muted">
          Name your price and talk straight to the dealer.{' '}
          {search.dealer && <Link to={shopPaths.cars}>See every dealer’s cars</Link>}
        </p>
      </div>
      <SearchBar
        search={search}
        onChange={(change) => setParams(writeSearch({ ...search, ...change, page: 1 }))}
      />
      <div className="stack" aria-busy={listings.isPlaceholderData}>
        <Loaded query={listings} subject="cars" missing={<NoCars search={search} />}>
          {(page) => <Results page={page} search={search} />}
        </Loaded>
      </div>
    </div>
  );
}

function Results({ page, search }: { page: Page<Listing>; search: CatalogueSearch }) {
  if (page.items.length === 0) return <NoCars search={search} />;

  const lastPage = Math.ceil(page.total / CARS_PER_PAGE);
  const linkTo = (number: number, label: string) => (
    <Link className="button secondary" to={{ search: writeSearch({ ...search, page: number }) }}>
      {label}
    </Link>
  );

  return (
    <>
      <p className="muted" role="status">
        {formatCount(page.total, 'car')} for sale
      </p>
      <ul className="car-grid">
        {page.items.map((listing) => (
          <CarCard key={listing.id} listing={listing} />
        ))}
      </ul>
      {lastPage > 1 && (
        <nav className="pager" aria-label="Pages">
          <span>{search.page > 1 && linkTo(search.page - 1, 'Previous')}</span>
          <span className="muted">
            Page {search.page} of {lastPage}
          </span>
          <span>{search.page < lastPage && linkTo(search.page + 1, 'Next')}</span>
        </nav>
      )}
    </>
  );
}

function NoCars({ search }: { search: CatalogueSearch }) {
  if (writeSearch(search) === '') {
    return <Notice title="No cars for sale yet">Dealers are stocking up. Come back soon.</Notice>;
  }
  const showAll = (
    <Link className="button" to={shopPaths.cars}>
      Show all cars
    </Link>
  );
  return (
    <Notice title="No cars match" action={showAll}>
      Try fewer words, or just a make or model.
    </Notice>
  );
}
