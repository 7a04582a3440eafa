import type almanac from '../../assets/text/en/almanac.json';
import type cards from '../../assets/text/en/cards.json';
import type daily from '../../assets/text/en/daily.json';
import type endless from '../../assets/text/en/endless.json';
import type harvest from '../../assets/text/en/harvest.json';
import type importing from '../../assets/text/en/importing.json';
import type input from '../../assets/text/en/input.json';
import type keepers from '../../assets/text/en/keepers.json';
import type mechanics from '../../assets/text/en/mechanics.json';
import type menus from '../../assets/text/en/menus.json';
import type play from '../../assets/text/en/modes.json';
import type objectives from '../../assets/text/en/objectives.json';
import type october from '../../assets/text/en/october.json';
import type packs from '../../assets/text/en/packs.json';
import type rooftops from '../../assets/text/en/rooftops.json';
import type saving from '../../assets/text/en/saving.json';
import type scenes from '../../assets/text/en/scenes.json';
import type versus from '../../assets/text/en/versus.json';
import type witching from '../../assets/text/en/witching.json';
import type workshop from '../../assets/text/en/workshop.json';
import type problems from '../../assets/text/en/problems.json';

type WithoutPlural<Key> = Key extends `${infer Stem}_${string}` ? Stem : Key;

/** English is the reference: a key that it lacks does not compile. */
export type TextKey = WithoutPlural<
  keyof (typeof daily &
    typeof almanac &
    typeof cards &
    typeof harvest &
    typeof endless &
    typeof importing &
    typeof input &
    typeof keepers &
    typeof mechanics &
    typeof menus &
    typeof objectives &
    typeof october &
    typeof packs &
    typeof play &
    typeof problems &
    typeof rooftops &
    typeof saving &
    typeof scenes &
    typeof versus &
    typeof witching &
    typeof workshop)
>;
