import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/widgets/button';
import { Icon } from '../../../../ui/widgets/icon';
import { Pager } from '../../../../ui/widgets/pager';
import { Panel } from '../../../../ui/widgets/panel';
import { almanacIn } from '../own-run';
import './almanac.css';
import { pagesOf, type Entry } from './pages';

const isSecret = ({ hint, isNoSecret }: Entry): boolean => Boolean(hint) && !isNoSecret;

/** An entry is read by coming to it. A page is turned by a press, so that the pointer can cross the tabs. */
export function AlmanacScreen(): JSX.Element {
  const { t, store } = useApp();
  const almanac = almanacIn(store);
  const pages = useMemo(() => pagesOf(t, almanac), [t, almanac]);
  const [open, setOpen] = useState(0);
  const [place, read] = useState(0);
  const row = useRef<HTMLDivElement>(null);
  const { title, entries } = pages[open]!;
  const entry = entries[place]!;
  const found = entries.filter(({ hint }) => !hint).length;
  function turnTo(page: number): void {
    if (row.current!.contains(document.activeElement))
      row.current!.querySelector('button')!.focus();
    setOpen(page);
    read(0);
  }

  return (
    <Panel
      title={t('almanac.title')}
      class="broad almanac"
      actions={
        <Pager<number>
          hasShortcuts
          label={t('menu.page')}
          value={open}
          options={[...pages.keys()]}
          describe={() => title}
          onChange={turnTo}
        />
      }
    >
      <p class="aside almanac-found">{t('almanac.found', { found, of: entries.length })}</p>
      <div class="almanac-tabs">
        {pages.map((page, at) => (
          <Button label={page.title} isChosen={at === open} onPick={() => turnTo(at)}>
            {page.emblem}
          </Button>
        ))}
      </div>
      <div ref={row} class="almanac-entries" role="group" aria-label={title}>
        {entries.map((it, at) => (
          <span class={it.hint ? 'unmet' : undefined} onFocusIn={() => read(at)}>
            <Button
              label={isSecret(it) ? t('almanac.hidden') : it.name}
              isFirst={at === place}
              isChosen={at === place}
              sound="menu-move"
              onPick={() => read(at)}
            >
              {it.figure}
              {it.isLocked && <Icon name="lock" />}
            </Button>
          </span>
        ))}
      </div>
      <div class="almanac-leaf" aria-live="polite">
        {isSecret(entry) ? (
          <div class="almanac-creature unmet">
            {entry.figure}
            <h2>{t('almanac.hidden')}</h2>
          </div>
        ) : (
          entry.about
        )}
        {entry.hint && <p class="how-earned">{entry.hint}</p>}
      </div>
    </Panel>
  );
}
