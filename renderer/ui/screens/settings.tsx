import type { JSX } from 'preact';
import { PREFERENCES, TEXT_SIZES } from '../../records/profile';
import { LANGUAGE_NAMES, LANGUAGES } from '../../text/languages';
import { useApp } from '../app-context';
import { openSaves } from '../saves/saves';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { DifficultySetting, Setting, Switch } from '../widgets/setting';
import { Toggle } from '../widgets/stepper';
import { Controls } from './controls';

const tensFrom = (least: number): number[] =>
  Array.from({ length: (100 - least) / 10 + 1 }, (_, i) => least + 10 * i);

export function Settings(): JSX.Element {
  const app = useApp();
  const { t, screens, platform, isFullScreen } = app;
  return (
    <Panel title={t('settings.title')} class="wide">
      <Button onPick={() => screens.open('sound', <Sound />)}>{t('settings.sound')}</Button>
      <Button onPick={() => screens.open('controls', <Controls />)}>{t('controls.title')}</Button>
      <Button onPick={() => screens.open('accessibility', <Accessibility />)}>
        {t('settings.accessibility')}
      </Button>
      <Button onPick={() => openSaves(app)}>{t('saving.title')}</Button>
      <DifficultySetting />
      <Setting
        name="language"
        options={['system', ...LANGUAGES]}
        describe={(code) => (code === 'system' ? t('choice.system') : LANGUAGE_NAMES[code])}
      />
      <Toggle
        label={t('settings.fullScreen')}
        value={isFullScreen.value}
        onChange={platform.setFullScreen}
      />
    </Panel>
  );
}

function Sound(): JSX.Element {
  const { t } = useApp();
  const percent = (value: number): string => t('percent', { value });
  return (
    <Panel title={t('settings.sound')} class="wide">
      <Setting name="musicVolume" options={tensFrom(0)} describe={percent} amount="share" />
      <Setting name="effectsVolume" options={tensFrom(0)} describe={percent} amount="share" />
      <Switch name="captions" />
    </Panel>
  );
}

function Accessibility(): JSX.Element {
  const { t } = useApp();
  const percent = (value: number): string => t('percent', { value });
  const choice = (option: (typeof PREFERENCES)[number]): string => t(`choice.${option}`);
  return (
    <Panel title={t('settings.accessibility')} class="wide">
      <Setting name="gameSpeed" options={tensFrom(50)} describe={percent} amount="share" />
      <Setting name="textSize" options={TEXT_SIZES} describe={percent} />
      <Switch name="highContrast" />
      <Setting name="reducedMotion" options={PREFERENCES} describe={choice} />
      <Setting name="reducedFlashing" options={PREFERENCES} describe={choice} />
      <Switch name="captions" />
    </Panel>
  );
}
