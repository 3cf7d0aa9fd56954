/** What the Magpie teaches in a first game. */
export default {
  'hint.goal': 'Win as many cards as you can.',
  'hint.steal.first': 'Each card shows two pictures.',
  'hint.steal.second': 'Two cards make a pair if they share a picture.',
  'hint.steal.later': 'Watch which pictures go onto the other pile. You can steal them back!',
  'hint.steal': 'Is one of these in another pile? Tap it to win both cards.',
  'hint.match.first': 'Every picture is on two cards.',
  'hint.match.second': 'Find the same picture, and you get another go.',
  'hint.match.later': 'Remember each picture together with its place.',
  'hint.hide': 'Hide hints',
  'hint.goal.alone': 'Find all the pairs in as few tries as you can.',
};
