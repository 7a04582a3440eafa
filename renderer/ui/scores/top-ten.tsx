import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { datesOf } from '../../records/scores';
import type { Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { useToday } from '../use-today';
import { Button } from '../widgets/button';
import { Pager } from '../widgets/pager';
import { Stepper } from '../widgets/stepper';
import { writtenDate } from '../written-date';
import { closedListings, openListings, type Listing } from './listings';
import { Recent } from './recent';
import { TablePanel } from './table-panel';

export function TopTen(): JSX.Element {
  const app = useApp();
  const { t, store, screens } = app;
  const closed = closedListings(app);
  const openClosed = (): unknown =>
    screens.open('scores', <Rankings title={t('scores.earlier')} listings={closed} />);
  return (
    <Rankings listings={openListings(app)} difficulty={store.profile.value.settings.difficulty}>
      <Button onPick={() => screens.open('recent', <Recent />)}>{t('replay.recent')}</Button>
      {closed.length > 0 && <Button onPick={openClosed}>{t('scores.earlier')}</Button>}
    </Rankings>
  );
}

interface Props {
  /** At least one. */
  listings: Listing[];
  title?: string;
  /** For what chooses among them. */
  label?: string;
  difficulty?: Difficulty;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Several rankings, one at a time. */
export function Rankings({ listings, title, label, difficulty, children }: Props): JSX.Element {
  const { t, store, preferences } = useApp();
  const [at, setAt] = useState(0);
  const [pickedDate, setDate] = useState<string>();
  const today = useToday();
  const listing = listings[at] ?? listings[0]!;
  const { isDated, isOpen } = listing;
  const dates = [...new Set([...datesOf(store, listing), ...(isOpen ? [today] : [])])].sort();
  const usualDate = isOpen ? today : dates.at(-1);
  const date = isDated ? (dates.find((it) => it === pickedDate) ?? usualDate) : undefined;
  const isAlone = listings.length === 1;
  return (
    <TablePanel
      {...{ title, date, difficulty }}
      ranking={listing}
      heading={isAlone && !isOpen ? listing.title : undefined}
      actions={
        <>
          {date && (
            <Pager<string>
              label={t('scores.date')}
              value={date}
              options={dates}
              describe={(day) => writtenDate(day, preferences.value.language)}
              onChange={setDate}
            />
          )}
          {children}
        </>
      }
    >
      {!isAlone && (
        <Stepper<number>
          label={label ?? t('scores.mode')}
          value={listings.indexOf(listing)}
          options={[...listings.keys()]}
          describe={(index) => listings[index]!.title}
          onChange={setAt}
        />
      )}
    </TablePanel>
  );
}
