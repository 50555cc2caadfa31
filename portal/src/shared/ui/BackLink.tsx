import { Link, type LinkProps } from 'react-router-dom';

export function BackLink({ children, ...link }: LinkProps) {
  return (
    <Link className="back-link" {...link}>
      <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden>
        <path d="M10 3 5 8l5 5" fill="none" stroke="currentColor" strokeWidth={1.8} />
      </svg>
      {children}
    </Link>
  );
}
