import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { AuthHeading, AuthLayout } from './AuthLayout';

interface Props<Result> {
  title: string;
  /** Hands the link's token to the server. Safe to repeat. */
  follow: (token: string) => Promise<Result>;
  /** What to do about a link that has expired. */
  advice: string;
  children: (result: Result) => ReactNode;
}

/** The page of a mailed link that does its work by being opened. */
export function MailedLinkPage<Result>({ title, follow, advice, children }: Props<Result>) {
  const { pathname, hash } = useLocation();
  const query = useQuery({
    queryKey: ['mailed-link', pathname, hash],
    queryFn: () => follow(hash.slice(1)),
    staleTime: Infinity,
  });
  const dead = (
    <AuthHeading title="This link does not work">
      It has expired, or was cut short. {advice}
    </AuthHeading>
  );
  return (
    <AuthLayout>
      <PageTitle>{title}</PageTitle>
      <Loaded query={query} subject="link" missing={dead}>
        {children}
      </Loaded>
    </AuthLayout>
  );
}
