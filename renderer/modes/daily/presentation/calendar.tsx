import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { streakUpTo } from '../../../records/progress';
import { datesOf } from '../../../records/scores';
import { daysBefore } from '../../../records/today';
import { useApp } from '../../../ui/app-context';
import { closedListingsOf } from '../../../ui/scores/listings';
import { TablePanel } from '../../../ui/scores/table-panel';
import { useToday } from '../../../ui/use-today';
import { Button } from '../../../ui/widgets/button';
import { Icon } from '../../../ui/widgets/icon';
import { Panel } from '../../../ui/widgets/panel';
import { Stepper } from '../../../ui/widgets/stepper';
import { writtenDate } from '../../../ui/written-date';
import { GRADES } from '../../witching/grades';
import { GradeFigure } from '../../witching/presentation/grade';
import { DAILY, DAILY_RANKING } from '../mode';
import { datesIn, dayOf, monthsToShow, weekdayOf, type Day } from './days';
import './daily.css';

const weekUpTo = (date: string): string[] =>
  Array.from({ length: 7 }, (_, day) => daysBefore(date, 6 - day));
const A_SUNDAY = '2026-11-01';

export function Calendar(): JSX.Element {
  const { t, store, screens, preferences } = useApp();
  const { language } = preferences.value;
  const today = useToday();
  const [picked, setMonth] = useState(today.slice(0, 7));
  const months = monthsToShow(store, today);
  const month = months.includes(picked) ? picked : months.at(-1)!;
  const days = datesIn(month).map((date) => dayOf(store, date));
  const turn = (by: number) => () => setMonth(months[months.indexOf(month) + by] ?? month);

  return (
    <Panel
      title={t('calendar.title')}
      class="calendar"
      shortcuts={{ previous: turn(-1), next: turn(1) }}
    >
      <Stepper<string>
        label={t('calendar.month')}
        value={month}
        options={months}
        amount="count"
        describe={(it) => writtenDate(`${it}-01`, language, { month: 'long', year: 'numeric' })}
        onChange={setMonth}
      />
      <div class="month">
        {weekUpTo(A_SUNDAY).map((date) => (
          <small aria-hidden="true">{writtenDate(date, language, { weekday: 'short' })}</small>
        ))}
        {Array.from({ length: weekdayOf(days[0]!.date) }, () => (
          <span />
        ))}
        {days.map((day, index) =>
          day.date > today ? (
            <span key={index} class="day to-come">
              {index + 1}
            </span>
          ) : (
            <Button
              key={index}
              class={`item day ${day.isDone ? 'done' : ''}`}
              label={[
                writtenDate(day.date, language, { dateStyle: 'long' }),
                day.isDone && t('calendar.done'),
                day.grade && t(`grade.${day.grade}.won`),
              ]
                .filter(Boolean)
                .join(', ')}
              isFirst={day.date === today}
              isChosen={day.date === today || undefined}
              onPick={() => screens.open('scores', <DayRanking day={day} />)}
            >
              {index + 1}
              <DayMark day={day} />
            </Button>
          ),
        )}
      </div>
      <p class="month-sum">
        {GRADES.map((grade) => (
          <span>
            <GradeFigure grade={grade} />
            <span class="unseen">{t(`grade.${grade}`)}</span>
            {days.filter((day) => day.grade === grade).length}
          </span>
        ))}
        <b>{t('daily.streak', { count: streakUpTo(store.profile.value, today) })}</b>
      </p>
    </Panel>
  );
}

function DayMark({ day: { grade, isDone } }: { day: Day }): JSX.Element {
  return (
    <span class="day-mark">
      {grade ? <GradeFigure grade={grade} /> : isDone && <Icon name="tick" />}
    </span>
  );
}

/** Decoration for the streak, which is said in words beside it. */
export function LastWeek({ today }: { today: string }): JSX.Element {
  const { store, preferences } = useApp();
  return (
    <div class="last-week" aria-hidden="true">
      {weekUpTo(today).map((date) => {
        const day = dayOf(store, date);
        return (
          <span class={`day ${day.isDone ? 'done' : ''}`}>
            {writtenDate(date, preferences.value.language, { weekday: 'narrow' })}
            <DayMark day={day} />
          </span>
        );
      })}
    </div>
  );
}

/** Opens where the day's medal was won, or failing that on any table that has a score. */
function DayRanking({ day: { date, playedOn } }: { day: Day }): JSX.Element {
  const app = useApp();
  const { store, screens, preferences } = app;
  const earlier = closedListingsOf(app, DAILY, DAILY_RANKING).filter((it) =>
    datesOf(store, it).includes(date),
  );
  return (
    <TablePanel
      ranking={DAILY_RANKING}
      date={date}
      difficulty={playedOn}
      heading={writtenDate(date, preferences.value.language, { dateStyle: 'full' })}
      actions={earlier.map((it) => (
        <Button
          onPick={() =>
            screens.open('scores', <TablePanel ranking={it} date={date} heading={it.title} />)
          }
        >
          {it.title}
        </Button>
      ))}
    />
  );
}
