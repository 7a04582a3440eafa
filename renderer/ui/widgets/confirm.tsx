import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { useApp } from '../app-context';
import { Button } from './button';
import { Panel } from './panel';

interface Question {
  title: string;
  detail: string;
  /** What it is about, on a line of its own. */
  subject?: string;
  yes: string;
  onYes(): void;
}

export function confirm({ screens }: App, question: Question): void {
  screens.open('confirm', <Confirm {...question} />);
}

/** The focus starts on "no", so that a double press does no harm. */
function Confirm({ title, detail, subject, yes, onYes }: Question): JSX.Element {
  const { t, screens } = useApp();
  const answerYes = (): void => {
    screens.close();
    onYes();
  };
  return (
    <Panel
      title={title}
      startsOnBack
      backLabel={t('menu.cancel')}
      actions={<Button onPick={answerYes}>{yes}</Button>}
    >
      <p>{detail}</p>
      {subject && <p class="streak">{subject}</p>}
    </Panel>
  );
}
