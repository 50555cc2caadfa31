import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { trackScrollPosition, savedScrollPosition, type RETURNING } from './scroll-positions';

// The router gives the first page of every visit the same key, so the visit is told apart here.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
let isNewVisit = arrival?.type === 'navigate';

/** Does what a browser would have done had each page been loaded afresh. */
export function usePageChanges(): void {
  const location = useLocation();
  const { key, pathname, search } = location;
  const isPop = useNavigationType() === NavigationType.Pop;
  const isReturning = (location.state as Partial<typeof RETURNING> | null)?.isReturning;
  // A change of filter is the same page, and leaves the reader where they are.
  const page = `${pathname} ${new URLSearchParams(search).get('page') ?? ''}`;
  const shown = useRef(page);

  useLayoutEffect(() => {
    const address = pathname + search;
    const entry = `${key} ${address}`;
    const isNewPage = shown.current !== page;
    const earlier = isPop ? entry : isReturning && address;
    const known = earlier && !isNewVisit ? savedScrollPosition(earlier) : undefined;
    isNewVisit = false;

    // The gateway described the first page. A phone's share sheet would take that for this one.
    if (isNewPage) {
      for (const tag of document.querySelectorAll('[data-first-page]')) tag.remove();
    }
    shown.current = page;

    return trackScrollPosition([entry, address], known ?? (isNewPage ? 0 : undefined));
  }, [key, pathname, search, page, isPop, isReturning]);
}
