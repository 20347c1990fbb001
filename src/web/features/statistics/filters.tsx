import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MANIFEST, parseListing } from '../../../games/manifest.ts';
import type { Listing } from '../../../rules/game.ts';
import type { Result } from '../../../stats/result.ts';
import type { Filter } from '../../../stats/statistics.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import { rulesNameOf } from '../../state/past-games.ts';
import { Select } from '../../ui/select.tsx';

/** Whose statistics are on show. */
export interface Subject extends Filter {
  readonly listing: Listing;
}

interface FiltersProps {
  readonly subject: Subject;
  /** All the results of the subject's game. */
  readonly results: readonly Result[];
  readonly onChange: (subject: Subject) => void;
}

const ALL = '';
const UNGRADED = 'random';

export function Filters({ subject, results, onChange }: FiltersProps): JSX.Element {
  const { listing, rules, level } = subject;
  const ruleSets = useMemo(() => {
    const ids = new Set(listing.ruleSets.map(({ id }) => id));
    for (const result of results) ids.add(result.rules);
    return [...ids].map((id) => ({ id, name: rulesNameOf(listing, id) ?? id }));
  }, [listing, results]);
  return (
    <div class="filters">
      <Select
        name={words.game}
        options={MANIFEST}
        chosen={listing.id}
        onChange={(id) => onChange({ listing: parseListing(id), level })}
      />
      {listing.switches && (
        <Select
          name={words.rules}
          options={[{ id: ALL, name: words.allRules }, ...ruleSets]}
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
