import type { JSX } from 'preact';
import { STAGE, type CueOf, type CutScene } from '../../formats/cut-scene';
import { cutTo } from '../../maze/names';
import type { TextKey } from '../../text/text-key';
import type { Translate } from '../../text/translator';
import { Figure } from '../widgets/figure';
import { colourOf, fidgetOf, HOUSE, isCharacter, layersOf, nameKeyOf, type Star } from './acting';
import { BACKDROPS } from './backdrops';
import {
  actorAt,
  backdropsAt,
  cameraAt,
  daylightAt,
  flashAt,
  lineAt,
  WIDE_SHOT,
  wispsBehind,
  type Performer,
} from './timeline';
import './scenes.css';

const FADE_SECONDS = 0.35;
const TITLE_SECONDS = 2.8;
const POP_SECONDS = 0.18;
const LETTERS_PER_SECOND = 70;

interface Props {
  scene: CutScene;
  time: number;
  star: Star;
  t: Translate;
  /** Keeps the moves that tell the story, and drops the camera and every flourish. */
  isCalm: boolean;
}

const units = (length: number): string => `${(length * 100) / STAGE.width}cqw`;
const ramp = (seconds: number, over: number): number => Math.min(1, Math.max(0, seconds / over));

/** Grows from nothing, a little too far, and settles. */
function pop(seconds: number): number {
  const left = ramp(seconds, POP_SECONDS) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

export function wordsOf(t: Translate, scene: CutScene, { who, text }: CueOf<'say'>) {
  const { figure } = scene.cast[who]!;
  return {
    name: isCharacter(figure) ? t(nameKeyOf(figure)) : '',
    line: t(text as TextKey),
  };
}

/** A scene at one instant, as wide as its parent. Screen readers are told the lines separately. */
export function ScenePicture(props: Props): JSX.Element {
  const { scene, time, t, isCalm } = props;
  const { x, y, zoom } = isCalm ? WIDE_SHOT : cameraAt(scene, time);
  const line = lineAt(scene, time);
  const pan = `translate(${units(WIDE_SHOT.x - x)}, ${units(WIDE_SHOT.y - y)})`;
  const daylight = daylightAt(scene, time);
  const light = ramp(Math.min(time, scene.seconds - time), FADE_SECONDS);
  return (
    <div class="scene-picture" aria-hidden="true">
      {backdropsAt(scene, time).map(({ name, opacity }) => (
        <div
          key={name}
          class="backdrop"
          style={{ '--picture': `url("${BACKDROPS.get(name) ?? ''}")`, opacity }}
        />
      ))}
      {daylight > 0 && <div class="scene-dawn" style={{ opacity: daylight }} />}
      <div class="scene-stage" style={{ transform: `scale(${zoom}) ${pan}` }}>
        {Object.keys(scene.cast).flatMap((who) =>
          [...wispsBehind(scene, who, time).toReversed(), actorAt(scene, who, time)].map(
            (actor, i) => <Performer key={`${who} ${i}`} {...props} actor={actor} />,
          ),
        )}
        <Flash {...props} />
      </div>
      {time < TITLE_SECONDS && (
        <p class="scene-title" style={{ opacity: ramp(TITLE_SECONDS - time, FADE_SECONDS) }}>
          {t(scene.title as TextKey)}
        </p>
      )}
      {line && <Speech {...props} cue={line} />}
      {light < 1 && <div class="scene-curtain" style={{ opacity: 1 - light }} />}
    </div>
  );
}

function Performer({
  actor,
  time,
  star,
  isCalm,
}: Props & { actor: Performer }): JSX.Element | null {
  const { figure, x, y, size, side, degrees, pose, emote } = actor;
  if (pose === 'hidden') return null;
  const place = { '--figure': units(size), translate: `${units(x - size / 2)} ${units(y)}` };
  if (figure === HOUSE) return <div class="scene-house" style={place} />;
  const beat = isCalm ? 0 : time;
  const { lean, stretch } = fidgetOf(actor, beat);
  const mirror = side === 'left' && isCharacter(figure) ? -1 : 1;
  return (
    <div class="scene-actor" style={place}>
      <div style={{ rotate: `${degrees}deg` }}>
        <div
          class="scene-body"
          style={{ transform: `scale(${mirror / stretch}, ${stretch}) rotate(${lean}deg)` }}
        >
          <Figure layers={layersOf(actor, beat, star)} />
        </div>
      </div>
      {emote && <b style={{ scale: String(isCalm ? 1 : pop(time - emote.at)) }}>{emote.mark}</b>}
    </div>
  );
}

/** A band of light round a clear middle, so that it neither hides anyone nor lights up the screen. */
function Flash({ scene, time, isCalm }: Props): JSX.Element | null {
  const flash = flashAt(scene, time);
  if (!flash) return null;
  const { x, y, size, part } = flash;
  const style = {
    width: units(size),
    translate: `${units(x - size / 2)} ${units(y - size / 2)}`,
    scale: String(isCalm ? 1 : 1 - 0.6 * (1 - part) ** 3),
    opacity: 1 - part ** 2,
  };
  return <div class="scene-flash" style={style} />;
}

function Speech({ scene, time, star, t, isCalm, cue }: Props & { cue: CueOf<'say'> }): JSX.Element {
  const { name, line } = wordsOf(t, scene, cue);
  const speaker: Performer = { ...actorAt(scene, cue.who, time), gait: null };
  const age = isCalm ? Infinity : time - cue.at;
  const beat = isCalm ? 0 : time;
  const shown = cutTo(line, Math.max(0, Math.ceil(age * LETTERS_PER_SECOND))).length;
  return (
    <div class="scene-speech" style={{ '--voice': colourOf(speaker.figure, star) }}>
      <div
        class="scene-portrait"
        style={{ scale: String(pop(age)), rotate: `${fidgetOf(speaker, beat).lean}deg` }}
      >
        <Figure layers={layersOf(speaker, beat, star)} />
      </div>
      <b>{name}</b>
      <p>
        {line.slice(0, shown)}
        {/* The rest takes up its room already, so that words do not jump from row to row. */}
        <span>{line.slice(shown)}</span>
      </p>
    </div>
  );
}
