import type english from '../en/runs';
import type { Translation } from '../format';

export default {
  'duel.played': '{name}：{result}。',
  'run.usual': '和平时一样',
  'run.better': '比平时好{count}',
  'run.worse': '比平时差{count}',
  'run.result': '{score}，{margin}',
  'duel.raided': '{name}偷袭了{other}的喜鹊：{result}。',
  'duel.raided.yours': '{name}偷袭了你的喜鹊：{result}。',
  'run.usually': '平时{count}',
  'level.level1': '雏鸟',
  'level.level2': '望风的',
  'level.level3': '小扒手',
  'level.level4': '开锁匠',
  'level.level5': '飞贼',
  'level.level6': '保险箱克星',
  'level.level7': '幻影',
  'level.level8': '神偷',
  'steal.yours': '{name}偷走了你的{treasure}！',
  'steal.you': '你偷走了{other}的{treasure}！',
  'steal.other': '{name}偷走了{other}的{treasure}',
} satisfies Translation<typeof english>;
