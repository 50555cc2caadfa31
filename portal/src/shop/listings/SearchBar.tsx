import { LIMITS } from '@forecourt/contracts';
import type { ReactNode, RefObject } from 'react';
import { sortsFor } from './catalog-search';
import type { SearchProps } from './FilterPanel';

interface Props extends SearchProps {
  /** The text box, whose words go along with every change to the search. */
  inputRef: RefObject<HTMLInputElement | null>;
  children: ReactNode;
}

export function SearchBar({ search, onChange, inputRef, children }: Props) {
  const sorts = sortsFor(search.near);

  return (
    <form
      className="search-bar"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onChange({});
      }}
    >
      <input
        ref={inputRef}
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
        onChange={({ target }) => onChange({ sort: sorts[target.selectedIndex] })}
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
