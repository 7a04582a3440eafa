import { ghostLayers } from '../../art/cast';
import { hasGate } from '../../rules/nights/gate';
import type { Nights } from '../../rules/nights/state';
import { personalityOf } from '../../rules/targets';
import type { Translate } from '../../text/translator';
import type { HelpLine } from '../screens/help';
import { LESSONS, PLACE_LESSONS, type Lesson } from './lessons';

const BAT = [{ art: 'pickups/bat-0' }];

export function lessonLines(t: Translate, lessons: readonly Lesson[]): HelpLine[] {
  return lessons.map(({ id, art = [] }) => ({ art, text: t(`lesson.${id}`) }));
}

function lessonsNamed(...ids: (Lesson['id'] | false)[]): Lesson[] {
  return ids.flatMap((id) => LESSONS.filter((lesson) => lesson.id === id));
}

export function helpWithWisps(t: Translate, game: Nights): HelpLine[] {
  const places = PLACE_LESSONS.filter(({ applies }) => applies(game));
  return [
    ...lessonLines(t, [...places, ...lessonsNamed('wisps', 'save')]),
    { art: ghostLayers('grim', 'bold', 0), text: t('help.theft') },
  ];
}

function ghostLines(t: Translate, { ghosts }: Nights): HelpLine[] {
  return [...new Set(ghosts.map((ghost) => personalityOf(ghost).name))].map((name) => ({
    art: ghostLayers(name, 'bold', 0),
    name: t(`ghost.${name}`),
    text: t(`ghost.${name}.habit`),
  }));
}

/** The tutor's lines, for whoever has forgotten them or was not there. */
export function helpFor(t: Translate, game: Nights): HelpLine[] {
  const hasWisps = game.wisps.length > 0;
  const goal = game.king ? 'king' : hasGate(game) ? 'goal' : 'sweets';
  const mayRescue = game.rescueTicks > 0 && game.heroes.length > 1;
  return [
    ...lessonLines(t, lessonsNamed(goal, mayRescue && 'rescue', !hasWisps && 'pumpkin')),
    ...lessonLines(
      t,
      lessonsNamed('leap', 'climb', 'shrug').filter(({ applies }) => applies(game)),
    ),
    ...(hasWisps ? helpWithWisps(t, game) : []),
    ...(game.tuning.hunterSpeed > 0
      ? [{ art: [{ art: 'hunter/howl' }], text: t('help.hunter') }]
      : []),
    ...lessonLines(
      t,
      lessonsNamed(game.tuning.hunterSpeed > 0 && !!game.tuning.pounce && 'pounce'),
    ),
    { art: BAT, text: t('help.bat') },
    ...ghostLines(t, game),
  ];
}
