import type { ReactNode } from 'react';
import { PageTitle } from '../../shared/ui/PageTitle';

interface Props {
  title: string;
  about: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, about, action, children }: Props) {
  return (
    <div className="stack">
      <PageTitle>{`${title} · Console`}</PageTitle>
      <div className="spread">
        <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <h1>{title}</h1>
          <p className="muted">{about}</p>
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}
