import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';

/** Moves the keyboard to the start of each new page, unless it is already somewhere in it. */
export function usePageFocus(): void {
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    const main = document.querySelector('main');
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [pathname]);
}
