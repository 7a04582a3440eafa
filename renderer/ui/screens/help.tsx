import type { JSX } from 'preact';
import type { Drawing } from '../../art/library';
import { useApp } from '../app-context';
import { Figure } from '../widgets/figure';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { Prompt, type Pressing } from '../widgets/prompt';

export interface HelpLine {
  art: readonly Drawing[];
  name?: string;
  press?: Pressing;
  text: string;
}

const PER_PAGE = 6;

export function Help({ lines }: { lines: readonly HelpLine[] }): JSX.Element {
  const { t } = useApp();
  const [page, pager] = usePages(lines, PER_PAGE);
  return (
    <Panel title={t('help.title')} class="broad" startsOnBack actions={pager}>
      <ul class="help" style={{ '--rows': Math.min(lines.length, PER_PAGE) }}>
        {page.map(({ art, name, press, text }) => (
          <li key={text}>
            <Figure layers={art} />
            <span>
              {name && <b>{name}</b>}
              {press && <Prompt {...press} />} {text}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
