import { useEffect, useState } from 'preact/hooks';
import { localDay } from '../../../stats/calendar.ts';
import type { Day } from '../../../stats/day.ts';

/** The local date, kept current. A timer set for midnight would be fooled by sleep or by travel. */
export function useToday(): Day {
  const [today, setToday] = useState(() => localDay(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDay(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
