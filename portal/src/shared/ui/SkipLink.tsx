import type { MouseEvent } from 'react';

function focusMain(event: MouseEvent) {
  // Following the fragment would add a history entry that the router treats as a new page.
  event.preventDefault();
  document.querySelector('main')?.focus();
}

export function SkipLink() {
  return (
    <a className="button skip-link" href="#main" onClick={focusMain}>
      Skip to content
    </a>
  );
}
