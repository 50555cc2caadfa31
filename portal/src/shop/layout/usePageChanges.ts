import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

const scrolledTo = new Map<string, number>();

/** Does what a browser would have done had each page been loaded afresh. */
export function usePageChanges(): void {
  const { key, pathname, search } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  // A change of filter is the same page, and leaves the reader where they are.
  const page = `${pathname} ${new URLSearchParams(search).get('page') ?? ''}`;
  const shown = useRef(page);

  useLayoutEffect(() => {
    const known = scrolledTo.get(key);
    if (isReturn && known !== undefined) window.scrollTo(0, known);
    else if (shown.current !== page) window.scrollTo(0, 0);

    // The gateway described the first page. A phone's share sheet would take that for this one.
    if (shown.current !== page) {
      for (const tag of document.querySelectorAll('[data-first-page]')) tag.remove();
    }
    shown.current = page;

    const remember = () => scrolledTo.set(key, window.scrollY);
    window.addEventListener('scroll', remember, { passive: true });
    return () => window.removeEventListener('scroll', remember);
  }, [key, page, isReturn]);
}
