/** The screen between two nights. It stays up from the prize to the road, and each pick lays the table anew. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { themeOf } from '../../../../art/themes';
import { HAND } from '../../../../mechanics/cards/cards';
import { handOf, type CardName } from '../../../../mechanics/cards/deck';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import { choicesAt } from '../../../../mechanics/crossroads/offers';
import type { Choice as Pickable } from '../../../../mechanics/crossroads/state';
import type { Session } from '../../../../play/session';
import { PICKS } from '../../../../rules/command';
import { useApp } from '../../../../ui/app-context';
import { Backdrop } from '../../../../ui/widgets/backdrop';
import { PauseButton } from '../../../../ui/widgets/pause-button';
import { MenuPrompts, Prompt } from '../../../../ui/widgets/prompt';
import { Screen } from '../../../../ui/widgets/screen';
import { offerIn } from '../../offer';
import { optionsOf } from '../../options';
import { townAt } from '../../towns';
// In this order, since each may overrule those before it.
import './crossroads.css';
import './standing.css';
import './table.css';
import './stall.css';
import './roads.css';
import './hand.css';
import { GivingUp, Improvement } from './exchanges';
import { Hand } from './hand';
import { Reading } from './reading';
import { Receipt } from './receipt';
import { Roads } from './roads';
import { soundsOf } from './sounds';
import { Pedlar, Stall, stepAlongStall, stepOffSold } from './stall';
import { Standing } from './standing';
import { placeIn, TableContext, type Subject, type Table } from './table';
import { Prize } from './wares';

/** Longer than a double press, or than two players' presses for the same thing are apart. */
const DEAL_MS = 450;

export function Choice({ session }: { session: Session }): JSX.Element {
  const { t, sound, input } = useApp();
  const { game, setup, flow } = session;
  // A run from before there were roads has only its cards to pick from.
  const crossroads = CROSSROADS.in(game);
  const { stops = [], wares = [], wanted = null } = crossroads?.state ?? {};
  const [stop = 'prize'] = stops;
  const step = wanted ? 'give-up' : stop;
  const table = useTableOf(session);
  const { choices, subject } = table;

  const stock = useMemo(() => wares, [stop]);
  const roads = stop === 'roads' ? crossroads!.tuning.roads : [];
  const towns = useMemo(
    () => roads.map((road) => townAt(road, setup.seed, optionsOf(setup).moon)),
    [stop],
  );
  const lastWanted = useRef<{ stop: string; card: CardName } | null>(null);
  if (wanted) lastWanted.current = { stop, card: wanted.card };
  const wasWanted = lastWanted.current?.stop === stop ? lastWanted.current.card : undefined;

  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const screen = element.current!.parentElement!;
    (
      screen.querySelector<HTMLElement>('[data-autofocus]') ?? screen.querySelector('button')
    )?.focus();
    input.ignoreHeld();
    if (step === 'prize' || step === 'pedlar') sound.play('cards-dealt');
  }, [step, stops.length]);
  useLayoutEffect(stepOffSold, [game.tick]);

  const pause = (): void => flow.pause();
  const back = choices.find(({ type }) => type === 'back');
  const ahead = subject?.type === 'road' ? towns[placeIn(choices, subject)] : undefined;
  const title = t(`endless.stop.${step}`);

  return (
    <Screen
      label={title}
      class={`crossroads at-${step}`}
      onPress={({ control }) => stepAlongStall(control, sound)}
      shortcuts={{ pause, back: back ? () => table.pick(back) : pause }}
    >
      <TableContext.Provider value={table}>
        <Backdrop theme={themeOf(ahead ?? game.board.maze)} />
        <Standing />
        <PauseButton onPause={pause} />
        <div class="heading" ref={element}>
          <h1>{title}</h1>
          {step === 'pedlar' && <Pedlar />}
          {step === 'prize' && <Receipt />}
        </div>
        {wanted && <GivingUp wanted={wanted} />}
        {step === 'prize' && <Prize wanted={wasWanted} />}
        {step === 'improvement' && <Improvement />}
        {step === 'pedlar' && <Stall wares={stock} wanted={wasWanted} />}
        {step === 'roads' && <Roads towns={towns} />}
        <Reading isShopping={step === 'pedlar'} />
        <Hand isShopping={step === 'pedlar'} />
        <MenuPrompts>
          <Prompt control="confirm">{t('endless.choose')}</Prompt>
          {back && <Prompt control="back">{t('menu.back')}</Prompt>}
          <Prompt control="pause">{t('control.pause')}</Prompt>
        </MenuPrompts>
      </TableContext.Provider>
    </Screen>
  );
}

function useTableOf(session: Session): Table {
  const { sound } = useApp();
  const { game } = session;
  const [subject, read] = useState<Subject | null>(null);
  // A signal, since two presses may come in one frame, before anything is drawn again.
  const isDealing = useSignal(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (isDealing.value = false), DEAL_MS);
    return () => clearTimeout(timer);
  }, [game.tick]);

  const crossroads = CROSSROADS.in(game);
  const offer = offerIn(game);
  function pick(choice: Pickable): void {
    if (isDealing.peek()) return;
    isDealing.value = true;
    const before = [...handOf(HAND.of(game))];
    session.choose(PICKS[placeIn(offer, choice)]!);
    for (const effect of soundsOf(choice, HAND.of(game), before)) sound.play(effect);
  }
  return {
    game,
    cards: HAND.of(game),
    choices: crossroads ? choicesAt(crossroads) : offer,
    offer,
    isDealing: isDealing.value,
    subject,
    read,
    pick,
  };
}
