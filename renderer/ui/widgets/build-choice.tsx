import type { JSX } from 'preact';
import { CHOSEN_BUILDS, type ChosenBuild } from '../../rules/builds';
import type { Seat } from '../../rules/command';
import { useApp } from '../app-context';
import { Figure } from './figure';
import { Stepper } from './stepper';

export function BuildChoice({ seat }: { seat: Seat }): JSX.Element {
  const { t, store } = useApp();
  return (
    <Stepper<ChosenBuild>
      label={t('wardrobe.build')}
      value={store.profile.value.heroes[seat]!.build}
      options={CHOSEN_BUILDS}
      describe={(build) => t(`build.${build}`)}
      onChange={(build) => store.update(({ heroes }) => (heroes[seat]!.build = build))}
    />
  );
}

export function BuildSummary({ seat }: { seat: Seat }): JSX.Element {
  const { t, store } = useApp();
  const { build } = store.profile.value.heroes[seat]!;
  return (
    <p class="aside">
      <Figure layers={[{ art: `builds/${build}` }]} /> {t(`build.${build}.about`)}
    </p>
  );
}
