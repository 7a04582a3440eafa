import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Session } from '../../../play/session';
import { directionOf, type Press } from '../../../input/controls';
import { DOWN, RIGHT } from '../../../maze/direction';
import type { Seat } from '../../../rules/command';
import { isUpgrade, UPGRADE_PAIRS } from '../rules/kinds';
import type { Harvest } from '../rules/state';
import { tileAt } from '../../../rules/movement';
import { useApp } from '../../../ui/app-context';
import { stepRound } from '../../../ui/step-round';
import { Button } from '../../../ui/widgets/button';
import { Figure } from '../../../ui/widgets/figure';
import { Prompt } from '../../../ui/widgets/prompt';
import { Screen } from '../../../ui/widgets/screen';
import { Hub, nameOf, Price } from './hub';
import { artOf, isRing, likelySpoke, refusalOf, spokesOf, type Ring, type Spoke } from './spokes';
import { useStick } from './use-stick';

/** Pauses the action, and builds on the parcel that the seat's hero stands on. */
export function Wheel({ session, seat }: { session: Session; seat: Seat }): JSX.Element {
  const { t, sound } = useApp();
  const game = session.game as Harvest;
  const hero = game.heroes.find((it) => it.seat === seat) ?? game.heroes[0]!;
  const tile = tileAt(game.land.maze, hero);
  const element = useRef<HTMLDivElement>(null);
  const [ring, setRing] = useState<Ring>('build');
  const [chosen, setChosen] = useState(() => likelySpoke(game, hero));
  const spokes = spokesOf(game, ring);

  const buttons = (): HTMLElement[] => [...element.current!.querySelectorAll('button')];
  function turnTo(button: HTMLElement): void {
    if (button === document.activeElement) return;
    button.focus();
    sound.play('menu-move');
  }
  useStick(ring, (turns) => turnTo(buttons()[Math.round(turns * spokes.length) % spokes.length]!));

  function open(next: Ring): void {
    const offered = spokesOf(game, next).filter((spoke) => !isRing(spoke));
    const first = offered.find((spoke) => !refusalOf(game, seat, spoke)) ?? offered[0]!;
    setChosen(next === 'build' ? ring : first);
    setRing(next);
  }
  function pick(spoke: Spoke): void {
    if (isRing(spoke)) return open(spoke);
    session.order(seat, { action: spoke });
    session.halt(seat);
    session.flow.closeMenu();
  }
  const back = (): void => (ring === 'build' ? session.flow.closeMenu() : open('build'));

  /** A stick points. Right and down on anything else turn it clockwise, wherever the focus is. */
  function onPress({ control, isStick }: Press): boolean {
    const dir = directionOf(control);
    if (dir === null) return false;
    const by = dir === RIGHT || dir === DOWN ? 1 : -1;
    if (!isStick) turnTo(stepRound(buttons(), document.activeElement as HTMLElement, by));
    return true;
  }

  return (
    <Screen key={ring} label={t(`work.${ring}`)} class="menu" onBack={back} onPress={onPress}>
      <div class="wheel" ref={element}>
        {spokes.map((spoke, i) => (
          <div
            class={game.upgrades.some((it) => it === spoke) ? 'spoke owned' : 'spoke'}
            data-pair={!isRing(spoke) && isUpgrade(spoke) ? pairOf(spoke) : undefined}
            style={{ '--turn': `${i / spokes.length}turn` }}
            onFocusIn={() => setChosen(spoke)}
          >
            <Button
              label={nameOf(t, game, spoke)}
              isFirst={spoke === chosen}
              isLocked={refusalOf(game, seat, spoke) !== null}
              onPick={() => pick(spoke)}
            >
              <Figure layers={artOf(spoke)} />
              {isRing(spoke) ? (
                nameOf(t, game, spoke)
              ) : (
                <Price game={game} tile={tile} spoke={spoke} />
              )}
            </Button>
          </div>
        ))}
        <div class="hub">
          <Hub game={game} tile={tile} spoke={chosen} seat={seat} />
          <Button label={t('menu.back')} sound="menu-back" onPick={back}>
            <Prompt control="back">{t('menu.back')}</Prompt>
          </Button>
        </div>
      </div>
    </Screen>
  );
}

function pairOf(upgrade: Spoke): number {
  return UPGRADE_PAIRS.findIndex((pair) => pair.some((it) => it === upgrade));
}
