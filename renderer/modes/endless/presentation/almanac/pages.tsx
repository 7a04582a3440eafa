/** What the almanac has, page by page. */
import type { JSX } from 'preact';
import { KEEPER_PORTRAITS } from '../../../../art/keepers';
import { nightsWonIn, type Almanac } from '../../../../contract/almanac';
import { KINDS, levelsOf, type Kind } from '../../../../mechanics/cards/card';
import { HAND } from '../../../../mechanics/cards/cards';
import {
  boonOf,
  CARD_NAMES,
  CARDS,
  isHardship,
  treatsOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import {
  CardFace,
  CardFigure,
  KindBadge,
} from '../../../../mechanics/cards/presentation/card-face';
import { glossOf } from '../../../../mechanics/cards/presentation/glosses';
import { PLACES } from '../../../../maze/generator/town/order';
import type { GhostName } from '../../../../rules/actors';
import { GHOST_KINDS } from '../../../../rules/targets';
import type { TextKey } from '../../../../text/text-key';
import type { Translate } from '../../../../text/translator';
import { Figure, GhostFigure, HeroFigure } from '../../../../ui/widgets/figure';
import type { KeeperName } from '../../../keepers';
import { nightsUpTo } from '../../../nights-mode';
import { KEEPER_OF, LAST_NIGHT, lairsOn, actOf } from '../../acts';
import { cardsInDeck, DECKS } from '../../decks';
import { deckOf, hasHero, hasMet, lastOpenMoon } from '../../earned';
import { HERO_NAMES, HEROES } from '../../heroes';
import { hardshipsOf, LAST_MOON } from '../../moons';
import { HARDSHIPS } from '../../roads';
import { describeDeed, HeroPortrait } from '../hero-portrait';
import { describeHardship, MoonFigure } from '../moon-figure';
import { MoonsWon } from './moons-won';

export interface Entry {
  name: string;
  figure: JSX.Element;
  about: JSX.Element;
  /** How it is come by, while it is hidden. */
  hint?: string | false;
  /** It has to be earned, and not merely met. */
  isLocked?: boolean;
  /** Its name and words are shown even while it is locked. */
  isNoSecret?: boolean;
}

export interface Page {
  title: string;
  emblem: JSX.Element;
  entries: Entry[];
}

const LESSONS: Record<KeeperName, TextKey[]> = {
  sexton: ['lesson.sexton', 'lesson.sextonHeld'],
  scarecrow: ['lesson.scarecrow', 'lesson.scarecrowCorn'],
  dowager: ['lesson.dowager', 'lesson.dowagerDoor'],
  eel: ['lesson.eel', 'lesson.eelRing'],
  moth: ['lesson.moth', 'lesson.mothWalls'],
  'risen-king': ['lesson.kingThrone', 'lesson.kingAfoot', 'lesson.kingChain'],
};

export function pagesOf(t: Translate, almanac: Almanac): Page[] {
  const hardships = CARD_NAMES.filter(
    (it) => isHardship(it) && (HARDSHIPS.includes(it) || hasMet(almanac, 'card', it)),
  );
  return [
    ...KINDS.map((kind) => pageOfKind(t, almanac, kind)),
    {
      title: t('almanac.hardships'),
      emblem: <Figure layers={[{ art: 'cards/werewolf' }]} />,
      entries: hardships.map((name) => ({
        ...cardEntry(t, name),
        hint: !hasMet(almanac, 'card', name) && t('almanac.hint.hardship'),
      })),
    },
    {
      title: t('almanac.ghosts'),
      emblem: <GhostFigure name="grim" />,
      entries: (Object.keys(GHOST_KINDS) as GhostName[]).map((name) => ({
        ...creatureEntry(t(`ghost.${name}`), <GhostFigure name={name} />, [
          `${t(`ghost.${name}`)} ${t(`ghost.${name}.habit`)}`,
        ]),
        hint: !hasMet(almanac, 'ghost', name) && t('almanac.hint.ghost'),
      })),
    },
    {
      title: t('almanac.keepers'),
      emblem: <Figure layers={KEEPER_PORTRAITS.sexton} />,
      entries: PLACES.map((place) => {
        const name = KEEPER_OF[place];
        const act = actOf(nightsUpTo(LAST_NIGHT).find((it) => lairsOn(it).includes(place))!);
        const lessons = LESSONS[name].map((it) => t(it));
        return {
          ...creatureEntry(
            t(`keeper.${name}`),
            <Figure layers={KEEPER_PORTRAITS[name]} />,
            lessons,
          ),
          hint: !hasMet(almanac, 'keeper', name) && t('almanac.hint.keeper', { act }),
        };
      }),
    },
    {
      title: t('almanac.heroes'),
      emblem: <HeroFigure />,
      entries: HERO_NAMES.map((hero) => ({
        name: t(`hero.${hero}`),
        figure: <HeroPortrait hero={hero} />,
        about: (
          <div class="almanac-faces">{[HEROES[hero].rule, HEROES[hero].special].map(facesOf)}</div>
        ),
        hint: !hasHero(almanac, hero) && describeDeed(t, almanac, hero),
        isLocked: !hasHero(almanac, hero),
        isNoSecret: true,
      })),
    },
    pageOfMoons(t, almanac),
  ];
}

function facesOf(name: CardName): JSX.Element[] {
  return levelsOf(CARDS[name]).map((numbers, below) => (
    <CardFace name={name} numbers={numbers} level={below + 1} isForGood />
  ));
}

function cardEntry(t: Translate, name: CardName, note?: string): Entry {
  const gloss = glossOf(name);
  const aside = note ?? (gloss && t(gloss));
  return {
    name: t(`card.${name}`),
    figure: <CardFigure name={name} />,
    about: (
      <>
        <div class="almanac-faces">{facesOf(name)}</div>
        {aside && <p class="aside">{aside}</p>}
      </>
    ),
  };
}

function creatureEntry(name: string, figure: JSX.Element, lines: string[]): Entry {
  const about = (
    <div class="almanac-creature">
      {figure}
      <div>
        <h2>{name}</h2>
        {lines.map((line) => (
          <p>{line}.</p>
        ))}
      </div>
    </div>
  );
  return { name, figure, about };
}

/** Its boon is never hidden, since that is what a hand is built for. */
function pageOfKind(t: Translate, almanac: Almanac, kind: Kind): Page {
  const treats = treatsOf(kind).map((name): Entry => {
    const deck = nightsUpTo(DECKS.length).find((it) => cardsInDeck(it).includes(name))!;
    const isLocked = deck > deckOf(almanac);
    const toEarn = t('almanac.hint.deck', {
      count: DECKS[deck - 1]!.nights,
      won: nightsWonIn(almanac),
    });
    const isMet = hasMet(almanac, 'card', name);
    return {
      ...cardEntry(t, name),
      hint: isLocked ? toEarn : !isMet && t('almanac.hint.card'),
      isLocked,
      isNoSecret: isMet,
    };
  });
  const note = t('almanac.boon', { held: HAND.usual.setSize!, kind: t(`kind.${kind}`) });
  return {
    title: t(`kind.${kind}`),
    emblem: <KindBadge kind={kind} isBare />,
    entries: [cardEntry(t, boonOf(kind), note), ...treats],
  };
}

function pageOfMoons(t: Translate, almanac: Almanac): Page {
  const open = Math.max(...HERO_NAMES.map((it) => lastOpenMoon(almanac, it)));
  return {
    title: t('almanac.moons'),
    emblem: <MoonFigure moon={2} />,
    entries: nightsUpTo(LAST_MOON).map((moon) => {
      const own = hardshipsOf(moon).at(-1);
      return {
        name: t('moon.number', { moon }),
        figure: <MoonFigure moon={moon} />,
        about: (
          <>
            <p>{own ? t('moon.adds', { hardship: describeHardship(t, own) }) : t('moon.none')}</p>
            <MoonsWon almanac={almanac} />
          </>
        ),
        hint: moon > open && t('almanac.hint.moon', { moon: moon - 1 }),
        isLocked: moon > open,
        isNoSecret: true,
      };
    }),
  };
}
