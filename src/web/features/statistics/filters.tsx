import type { JSX } from 'preact';
import { MANIFEST, parseListing } from '../../../games/manifest.ts';
import type { Listing } from '../../../rules/game.ts';
import type { Filter } from '../../../stats/statistics.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import { Select } from '../../ui/select.tsx';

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

/** Rule sets that are themselves the levels are told apart as levels. */
export function hasChoiceOfRules({ ruleSets }: Listing): boolean {
  return ruleSets.length > 1 && ruleSets[0].level === undefined;
}

export function Filters({ subject, onChange }: FiltersProps): JSX.Element {
  const { listing, rules, level } = subject;
  return (
    <div class="filters">
      <Select
        name={words.game}
        options={MANIFEST}
        chosen={listing.id}
        onChange={(id) => onChange({ listing: parseListing(id), level })}
      />
      {hasChoiceOfRules(listing) && (
        <Select
          name={words.rules}
          options={[{ id: ALL, name: words.allRules }, ...listing.ruleSets]}
          chosen={rules ?? ALL}
          onChange={(id) => onChange({ ...subject, rules: id || undefined })}
        />
      )}
      <Select
        name={words.level}
        options={[
          { id: ALL, name: words.allLevels },
          ...Object.entries(LEVEL_NAMES).map(([id, name]) => ({ id, name })),
        ]}
        chosen={level === null ? UNGRADED : (level ?? ALL)}
        onChange={(id) => onChange({ ...subject, level: id === UNGRADED ? null : id || undefined })}
      />
    </div>
  );
}
