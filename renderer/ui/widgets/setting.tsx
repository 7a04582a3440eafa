import type { JSX } from 'preact';
import type { Settings } from '../../records/profile';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { Stepper, Toggle } from './stepper';

interface Props<Name extends keyof Settings> {
  name: Name;
  options: readonly Settings[Name][];
  describe(option: Settings[Name]): string;
  amount?: 'share';
}

/** A stepper that is one of the profile's settings. */
export function Setting<Name extends keyof Settings>({
  name,
  ...stepper
}: Props<Name>): JSX.Element {
  const { t, store } = useApp();
  return (
    <Stepper
      {...stepper}
      label={t(`setting.${name as keyof Settings}`)}
      value={store.profile.value.settings[name]}
      onChange={(value) => store.update(({ settings }) => (settings[name] = value))}
    />
  );
}

type Switches = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never };

export function Switch({ name }: { name: Switches[keyof Settings] }): JSX.Element {
  const { t, store } = useApp();
  return (
    <Toggle
      label={t(`setting.${name}`)}
      value={store.profile.value.settings[name]}
      onChange={(on) => store.update(({ settings }) => (settings[name] = on))}
    />
  );
}

export function DifficultySetting(): JSX.Element {
  const { t } = useApp();
  return (
    <Setting
      name="difficulty"
      options={DIFFICULTIES}
      describe={(level) => t(`difficulty.${level}`)}
    />
  );
}

/** For looking at another difficulty's scores, without changing the one that is played. */
export function DifficultyStepper(props: {
  value: Difficulty;
  onChange(level: Difficulty): void;
}): JSX.Element {
  const { t } = useApp();
  return (
    <Stepper<Difficulty>
      {...props}
      label={t('setting.difficulty')}
      options={DIFFICULTIES}
      describe={(level) => t(`difficulty.${level}`)}
    />
  );
}
