import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Drawing } from '../../art/library';
import { useApp } from '../app-context';
import { stepRound } from '../step-round';
import { Figure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { Prompt, type Pressing } from '../widgets/prompt';
import { Stepper } from '../widgets/stepper';

export interface HelpLine {
  art: readonly Drawing[];
  name?: string;
  press?: Pressing;
  text: string;
}

const PER_PAGE = 6;

/** Left and Right turn its pages, wherever the focus is. */
export function Help({ lines }: { lines: readonly HelpLine[] }): JSX.Element {
  const { t, sound } = useApp();
  const [page, setPage] = useState(0);
  const pages = [...Array(Math.ceil(lines.length / PER_PAGE)).keys()];
  const turn = (by: number) => (): void => {
    setPage((now) => stepRound(pages, now, by));
    sound.play('menu-move');
  };
  const shortcuts = { left: turn(-1), previous: turn(-1), right: turn(1), next: turn(1) };
  return (
    <Panel
      title={t('help.title')}
      class="broad"
      startsOnBack
      shortcuts={pages.length > 1 ? shortcuts : undefined}
    >
      <ul class="help" style={{ '--rows': Math.min(lines.length, PER_PAGE) }}>
        {lines.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(({ art, name, press, text }) => (
          <li key={text}>
            <Figure layers={art} />
            <span>
              {name && <b>{name}</b>}
              {press && <Prompt {...press} />} {text}
            </span>
          </li>
        ))}
      </ul>
      {pages.length > 1 && (
        <Stepper<number>
          label={t('menu.page')}
          value={page}
          options={pages}
          describe={(it) => `${it + 1} / ${pages.length}`}
          onChange={setPage}
        />
      )}
    </Panel>
  );
}
