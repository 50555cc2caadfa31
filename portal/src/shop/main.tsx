import { QueryClientProvider } from '@tanstack/react-query';
import { createQueryClient } from '../shared/api/query-client';
import { LiveProvider } from '../shared/live/LiveProvider';
import { mount } from '../shared/mount';
import { shopPaths } from '../shared/shop-paths';
import { Crash, NotFound } from '../shared/ui/Notice';
import { RequireBuyer } from './account/RequireBuyer';
import { SignInPage } from './account/SignInPage';
import { session } from './api';
import { CarPage } from './cars/CarPage';
import { Catalogue } from './cars/Catalogue';
import { Layout } from './layout/Layout';
import { MyOffers } from './offers/MyOffers';
import { OfferPage } from './offers/OfferPage';

const queryClient = createQueryClient();

// Listings are the same for everyone, and keeping them keeps an offer form up through sign-in.
session.onOwnerChange(() => {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'listings' });
});

mount({
  path: shopPaths.cars,
  element: (
    <QueryClientProvider client={queryClient}>
      <LiveProvider session={session}>
        <Layout />
      </LiveProvider>
    </QueryClientProvider>
  ),
  ErrorBoundary: Crash,
  children: [
    { index: true, Component: Catalogue },
    { path: shopPaths.car(':vehicleId'), Component: CarPage },
    { path: shopPaths.signIn, Component: SignInPage },
    {
      Component: RequireBuyer,
      children: [
        { path: shopPaths.offers, Component: MyOffers },
        { path: shopPaths.offer(':offerId'), Component: OfferPage },
      ],
    },
    { path: '*', element: <NotFound home={shopPaths.cars} /> },
  ],
});
