/** Every piece that a hero can wear. The first of each is the plain one. */
export const WARDROBE = {
  face: ['round', 'square', 'pear', 'pointy', 'furry'],
  eyes: ['bright', 'sleepy', 'lashes', 'cat', 'specs', 'stars', 'hearts', 'moons'],
  mouth: ['fangs', 'grin', 'gap', 'stitches', 'tongue', 'shark'],
  hair: ['tuft', 'bob', 'spikes', 'curls', 'pigtails', 'bride', 'flame'],
  hat: [
    'none',
    'witch',
    'top',
    'ears',
    'pirate',
    'candle',
    'crown',
    'wisp',
    'dawn',
    'moth',
    'lantern',
    'halo',
  ],
  skin: ['peach', 'honey', 'bronze', 'cocoa', 'ebony', 'moss', 'moon'],
  hairColour: ['violet', 'raven', 'chestnut', 'ginger', 'gold', 'snow', 'rose', 'teal'],
} as const;

export type Part = keyof typeof WARDROBE;
export type Look = { [P in Part]: (typeof WARDROBE)[P][number] };

export const SKINS: Record<Look['skin'], string> = {
  peach: '#ffd9a8',
  honey: '#f0b878',
  bronze: '#cf8f58',
  cocoa: '#a4663e',
  ebony: '#7d4c34',
  moss: '#a6dd7e',
  moon: '#d8dcff',
};

export const HAIR_COLOURS: Record<Look['hairColour'], string> = {
  violet: '#7a3fd1',
  raven: '#453d66',
  chestnut: '#8a4b2a',
  ginger: '#f0702a',
  gold: '#ffd34e',
  snow: '#eef0ff',
  rose: '#ff7ab8',
  teal: '#22b8b0',
};

/** By seat, until a player chooses another. */
export const FIRST_LOOKS: readonly Look[] = [
  {
    face: 'round',
    eyes: 'bright',
    mouth: 'fangs',
    hair: 'tuft',
    hat: 'none',
    skin: 'peach',
    hairColour: 'violet',
  },
  {
    face: 'pear',
    eyes: 'lashes',
    mouth: 'grin',
    hair: 'curls',
    hat: 'none',
    skin: 'cocoa',
    hairColour: 'raven',
  },
  {
    face: 'square',
    eyes: 'sleepy',
    mouth: 'stitches',
    hair: 'spikes',
    hat: 'none',
    skin: 'moss',
    hairColour: 'chestnut',
  },
  {
    face: 'round',
    eyes: 'cat',
    mouth: 'gap',
    hair: 'pigtails',
    hat: 'none',
    skin: 'honey',
    hairColour: 'ginger',
  },
];

/** The pieces that have to be earned, by the feat that earns each. */
export const PRIZES = {
  highScore: { part: 'eyes', piece: 'stars' },
  fullBite: { part: 'mouth', piece: 'shark' },
  daily: { part: 'hair', piece: 'bride' },
  halfRoofs: { part: 'hat', piece: 'pirate' },
  rooftops: { part: 'face', piece: 'furry' },
  harvest: { part: 'hat', piece: 'candle' },
  arcade: { part: 'hat', piece: 'crown' },
  medals5: { part: 'eyes', piece: 'hearts' },
  medals15: { part: 'hair', piece: 'flame' },
  medals27: { part: 'hat', piece: 'wisp' },
  medals39: { part: 'hat', piece: 'dawn' },
  medals55: { part: 'eyes', piece: 'moons' },
  medals75: { part: 'hat', piece: 'lantern' },
  medals93: { part: 'hat', piece: 'halo' },
  keepers: { part: 'hat', piece: 'moth' },
} as const;

export type Feat = keyof typeof PRIZES;
