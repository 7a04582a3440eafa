/** Releases numbered a campaign's nights. These are the ids that those numbers stand for. */
const IDS = {
  arcade: `lantern-walk restless-rows hide-and-seek behind-the-portraits millrace turnabout-hall
    lights-out the-gauntlet crop-circles twin-whirlpools four-locked-rooms underground-river all-hallows`,
  classic: `churchyard pumpkin-rows the-ballroom crooked-creek mausoleum scarecrows-field secret-stairs
    lily-pads catacombs corn-maze the-long-gallery witchs-mire all-hallows generated`,
  rooftops: `chimney-pots washing-lines the-long-drop clock-tower town-walls broken-slates crow-steps
    the-belfry`,
};

export const releasedIds = (mode) => IDS[mode]?.split(/\s+/);

/** A released profile's fields, with a mode's nights by id, and their bests under the rules of the time. */
export function byIds({ progress, nights = {}, ...rest }) {
  const profile = { ...rest, progress: {}, packs: {}, nights: {} };
  for (const [name, reach] of Object.entries(progress)) {
    const ids = releasedIds(name);
    if (!ids) profile.packs[name] = reach;
    else profile.progress[name] = { lastNight: ids[reach.lastNight - 1], reached: ids.slice(0, reach.furthestNight) };
  }
  for (const [key, { best, medals }] of Object.entries(nights))
    profile.nights[key.replace(/^(\w+)\/(\d+)/, (_, mode, night) => `${mode}/${releasedIds(mode)[night - 1]}`)] =
      { bests: { [{ arcade: 1, rooftops: 2 }[key.split('/')[0]]]: best }, medals };
  return profile;
}
