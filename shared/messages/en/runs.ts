/** How a run went, on a screen and in a notice. */
export default {
  'run.unfinished': 'not finished',
  'run.match.count': { one: '{count} try', other: '{count} tries' },
  'run.steal.count': { one: '{count} card', other: '{count} cards' },

  'duel.played': '{name}: {result}.',
  'run.usual': 'the same as usual',
  'run.better': '{count} better than usual',
  'run.worse': '{count} worse than usual',
  'run.result': '{score}, {margin}',
  'duel.raided': '{name} raided {other}’s magpie: {result}.',
  'duel.raided.yours': '{name} raided your magpie: {result}.',
  'run.usually': 'usually {count}',
  'level.level1': 'Fledgling',
  'level.level2': 'Lookout',
  'level.level3': 'Pickpocket',
  'level.level4': 'Lock picker',
  'level.level5': 'Cat burglar',
  'level.level6': 'Safecracker',
  'level.level7': 'Phantom',
  'level.level8': 'Master thief',
};
