import { useEffect, useState } from 'preact/hooks';
import { today } from '../records/today';

const LOOK_EVERY_MS = 1000;

/** The date, kept up. It is looked at, not waited for: a machine may sleep, or its clock be set. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}
