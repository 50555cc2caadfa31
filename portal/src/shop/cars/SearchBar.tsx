import { LIMITS } from '@forecourt/contracts';
import { useEffect, useRef, type ReactNode } from 'react';
import { sortsFor } from './catalogue-search';
import type { SearchProps } from './FilterPanel';

export function SearchBar({ search, onChange, children }: SearchProps & { children: ReactNode }) {
  const sorts = sortsFor(search.near);
  const words = useRef<HTMLInputElement>(null);
  const typed = () => words.current?.value.trim() ?? '';

  // Follows the back button and links, without remounting the box and so losing focus.
  useEffect(() => {
    if (words.current) words.current.value = search.q;
  }, [search.q]);

  return (
    <form
      className="search-bar"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onChange({ q: typed() });
      }}
    >
      <input
        ref={words}
        className="input"
        type="search"
        aria-label="Search cars"
        placeholder="Make, model or year"
        maxLength={LIMITS.shortText}
      />
      <button className="button">Search</button>
      <select
        className="input"
        aria-label="Sort by"
        value={search.sort.name}
        onChange={({ target }) => onChange({ q: typed(), sort: sorts[target.selectedIndex] })}
      >
        {sorts.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      {children}
    </form>
  );
}
