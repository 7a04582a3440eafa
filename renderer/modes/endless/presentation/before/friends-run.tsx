import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../../../ui/app-context';
import { describeOptions } from '../../../../ui/game-title';
import type { Play } from '../../../../ui/presentation';
import { beginInstead } from '../../../../ui/saves/resumable-menu';
import { Button } from '../../../../ui/widgets/button';
import { Panel } from '../../../../ui/widgets/panel';
import { askForText } from '../../../../ui/widgets/text-entry';
import { usePaste } from '../../../../ui/widgets/use-paste';
import { isBorrowed } from '../../earned';
import { ENDLESS } from '../../mode';
import { CODE_LENGTH, codeOf, readCode, type SharedRun } from '../../run-code';
import { almanacIn } from '../own-run';
import { HeroTerms, MoonTerms } from './run-terms';

/** Room for a code with the message that it came in. */
const TYPED_LENGTH = 300;

/** Takes a code by paste or from the board of letters. */
export function FriendsCode({ play }: { play: Play }): JSX.Element {
  const app = useApp();
  const { t, screens, sound } = app;
  const [refused, setRefused] = useState<string | null>(null);
  function take(text: string): void {
    const run = readCode(text);
    if (typeof run !== 'string') return showFriendsRun(run);
    sound.play('menu-refuse');
    setRefused(text);
  }
  const showFriendsRun = (run: SharedRun): void =>
    screens.replace('friends-run', <FriendsRun run={run} play={play} />);
  const paste = usePaste(take);
  const fault = refused === null ? null : readCode(refused);
  // A slip is offered again, to be put right.
  const slip = refused && refused.length <= 2 * CODE_LENGTH ? refused.trim() : '';
  return (
    <Panel title={t('code.title')} class="wide">
      <p class="aside">{t('code.about')}</p>
      <Button onPick={paste}>{t('workshop.paste')}</Button>
      <Button onPick={() => askForText(app, t('code.title'), slip, TYPED_LENGTH, take)}>
        {t('code.type')}
      </Button>
      <p class="problem" role="alert">
        {typeof fault === 'string' && t(`code.${fault}`, { length: CODE_LENGTH })}
        {slip && <b class="one-line">{slip}</b>}
      </p>
    </Panel>
  );
}

function FriendsRun({ run, play }: { run: SharedRun; play: Play }): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const { options, difficulty } = run;
  // The game is left for Endless's menu, where it can be carried on with.
  const playFromMenu: Play = (it) => {
    screens.returnTo('endless');
    play(it);
  };
  const begin = (): void =>
    beginInstead(app, playFromMenu, { mode: 'endless', ...run }, t('code.play'));
  return (
    <Panel
      title={t('code.title')}
      class="broad friends-run"
      actions={<Button onPick={begin}>{t('code.play')}</Button>}
    >
      <p>
        <b>{codeOf(run)}</b> ·{' '}
        {[...describeOptions(t, ENDLESS, options), t(`difficulty.${difficulty}`)].join(' · ')}
      </p>
      <div class="run-terms">
        <HeroTerms hero={options.hero} />
        <MoonTerms moon={options.moon} />
      </div>
      {isBorrowed(almanacIn(store), options) && <p class="aside">{t('code.borrowed')}</p>}
    </Panel>
  );
}
