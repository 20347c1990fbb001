import type { JSX } from 'preact';
import { LISTINGS, type Listing } from '../../games/listing.ts';
import type { Filter } from '../../play/statistics.ts';
import { LEVEL_OPTIONS } from '../screens/levels.ts';
import { Select } from './select.tsx';

/** Whose statistics are on show. */
export interface Subject extends Filter {
  readonly listing: Listing;
}

interface FiltersProps {
  readonly subject: Subject;
  readonly onChange: (subject: Subject) => void;
}

const ALL = '';
const UNGRADED = 'random';

export function listingOf(game: string): Listing {
  return LISTINGS.find(({ id }) => id === game) as Listing;
}

/** Rule sets that are themselves the levels are told apart as levels. */
export function hasChoiceOfRules({ ruleSets }: Listing): boolean {
  return ruleSets.length > 1 && ruleSets[0].level === undefined;
}

export function Filters({ subject, onChange }: FiltersProps): JSX.Element {
  const { listing, rules, level } = subject;
  return (
    <div class="filters">
      <Select
        name="Game"
        options={LISTINGS}
        chosen={listing.id}
        onChange={(id) => onChange({ listing: listingOf(id), level })}
      />
      {hasChoiceOfRules(listing) && (
        <Select
          name="Rules"
          options={[{ id: ALL, name: 'All rules' }, ...listing.ruleSets]}
          chosen={rules ?? ALL}
          onChange={(id) => onChange({ ...subject, rules: id || undefined })}
        />
      )}
      <Select
        name="Level"
        options={[{ id: ALL, name: 'All levels' }, ...LEVEL_OPTIONS]}
        chosen={level === null ? UNGRADED : (level ?? ALL)}
        onChange={(id) => onChange({ ...subject, level: id === UNGRADED ? null : id || undefined })}
      />
    </div>
  );
}
