import { TEXTS } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import './notice.css';
import { PageTitle } from './PageTitle';

interface NoticeProps {
  title: string;
  children?: ReactNode;
  /** What to do next. */
  action?: ReactNode;
  role?: 'alert';
}

/** Stands in for content that is empty, missing or failed. */
export function Notice({ title, children, action, role }: NoticeProps) {
  return (
    <div className="notice" role={role}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ label = TEXTS.shell.loading }: { label?: string }) {
  return (
    <div className="notice" role="status">
      <span className="spinner" />
      <p>{label}</p>
    </div>
  );
}

export function Failure(props: { title: string; reason: string; onRetry: () => unknown }) {
  const retry = (
    <button type="button" className="button" onClick={() => props.onRetry()}>
      Try again
    </button>
  );
  return (
    <Notice role="alert" title={props.title} action={retry}>
      {props.reason}
    </Notice>
  );
}

/** For a screen that threw, or whose script could not be fetched. */
export function Crash() {
  return (
    <Failure
      title="This page could not be shown"
      reason={`${TEXTS.network} If it is working, loading the page again should help.`}
      onRetry={() => window.location.reload()}
    />
  );
}

export function NotFound({ home }: { home: string }) {
  return (
    <div className="notice">
      <PageTitle>Page not found</PageTitle>
      <h1 className="notice-code">404</h1>
      <p>{TEXTS.notFound.text}</p>
      <Link className="button" to={home}>
        {TEXTS.notFound.link}
      </Link>
    </div>
  );
}
