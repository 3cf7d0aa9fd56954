export default {
  'duel.title': 'Duel',
  'duel.explain':
    'Each of you plays a table of your own. Whoever beats their usual by more takes the round.',
  'duel.best': 'Your best yet as {level}!',
  'duel.play': 'Play',
  'duel.resume': 'Back to my table',
  'duel.deadline': 'Your time runs out {when}.',
  'duel.even': 'Score against score',
  'duel.even.hint': 'Both play a table of one size, and the better score wins.',
  'duel.newLevel': 'New level: {level}!',
  'duel.playRound': 'Play round {number}',
  'duel.warmUpFirst': 'Warm up first',
  'duel.finishOther': 'Go to one of them',
};
