import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': '对决',
  'duel.explain': '两人各玩一张自己的牌桌。谁比自己平时进步得多，谁就赢下这一局。',
  'duel.best': '这是你成为{level}以来的最好成绩！',
  'duel.play': '开始',
  'duel.resume': '回到我的牌桌',
  'duel.deadline': '你的时间将在{when}用完。',
  'duel.even': '直接比成绩',
  'duel.even.hint': '双方牌数相同，成绩好的获胜。',
  'duel.newLevel': '新等级：{level}！',
  'duel.playRound': '开始第{number}局',
  'duel.warmUpFirst': '先热身',
  'duel.finishOther': '去其中一张',
} satisfies Translation<typeof english>;
