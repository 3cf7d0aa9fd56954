import type english from '../en/hints';
import type { Translation } from '../format';

export default {
  'hint.goal': '赢到的牌越多越好。',
  'hint.steal.first': '每张牌上有两个图案。',
  'hint.steal.second': '两张牌只要有一个图案相同，就是一对。',
  'hint.steal.later': '留心哪些图案进了对方的牌堆，你可以把它们偷过来！',
  'hint.steal': '别人的牌堆里有其中一个图案吗？点它，就能赢两张牌。',
  'hint.match.first': '每个图案都在两张牌上。',
  'hint.match.second': '找到一样的图案，就能接着翻。',
  'hint.match.later': '把图案和它的位置一起记住。',
  'hint.hide': '不看提示',
  'hint.goal.alone': '用尽量少的次数找出所有的对子。',
} satisfies Translation<typeof english>;
