import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAYER_COLOURS } from '../../art/cast';
import { PRIZES, WARDROBE, type Feat, type Look, type Part } from '../../art/wardrobe';
import type { TextKey } from '../../text/text-key';
import type { Translate } from '../../text/translator';
import { useApp } from '../app-context';
import { BuildChoice, BuildSummary } from '../widgets/build-choice';
import { Button } from '../widgets/button';
import { HeroFigure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';

const PARTS = Object.keys(WARDROBE) as Part[];
const FEATS = Object.keys(PRIZES) as Feat[];

export function pieceName(t: Translate, part: Part, piece: string): string {
  return t(`piece.${part}.${piece}` as TextKey);
}

export function Wardrobe(): JSX.Element {
  const { t, store } = useApp();
  const { heroes, feats } = store.profile.value;
  const [seat, setSeat] = useState(0);
  /** A piece that has not been earned can be tried on, but is not kept. */
  const [triedOn, setTriedOn] = useState<Feat | null>(null);
  const look: Look = {
    ...heroes[seat]!.look,
    ...(triedOn && { [PRIZES[triedOn].part]: PRIZES[triedOn].piece }),
  };
  const featNeeded = (part: Part, piece: string): Feat | undefined =>
    FEATS.find(
      (feat) => PRIZES[feat].part === part && PRIZES[feat].piece === piece && !feats.includes(feat),
    );

  function wear(part: Part, piece: string): void {
    const feat = featNeeded(part, piece);
    setTriedOn(feat ?? null);
    if (!feat)
      store.update((profile) => Object.assign(profile.heroes[seat]!.look, { [part]: piece }));
  }
  function surprise(): void {
    for (const part of PARTS) {
      const pieces = WARDROBE[part].filter((piece) => !featNeeded(part, piece));
      wear(part, pieces[Math.floor(Math.random() * pieces.length)]!);
    }
  }

  return (
    <Panel
      title={t('wardrobe.title')}
      class="broad"
      actions={<Button onPick={surprise}>{t('wardrobe.surprise')}</Button>}
    >
      <div class="beside even wardrobe">
        <div class="portrait" style={{ '--player': PLAYER_COLOURS[seat] }}>
          <HeroFigure seat={seat} look={look} />
          <div role="status">
            {triedOn ? (
              <p class="problem">
                <Icon name="lock" /> {t(`feat.${triedOn}`)}
              </p>
            ) : (
              <BuildSummary seat={seat} />
            )}
          </div>
        </div>
        <div class="list small">
          <Stepper<number>
            label={t('wardrobe.player')}
            value={seat}
            options={[...heroes.keys()]}
            describe={(index) => String(index + 1)}
            onChange={(index) => {
              setSeat(index);
              setTriedOn(null);
            }}
          />
          {PARTS.map((part) => (
            <Stepper<string>
              label={t(`wardrobe.${part}`)}
              value={look[part]}
              options={WARDROBE[part]}
              describe={(piece) => pieceName(t, part, piece)}
              onChange={(piece) => wear(part, piece)}
            />
          ))}
          <BuildChoice seat={seat} />
        </div>
      </div>
    </Panel>
  );
}
