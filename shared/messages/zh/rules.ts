import type english from '../en/rules';
import type { Translation } from '../format';

export default {
  'rules.title': '怎么玩',

  'rules.steal.lede': '2到4人玩，五岁就能学会。牌可以靠配对赢来，也可以偷来。',
  'rules.steal.flip': '每张牌上有两个图案。轮到你时，先翻一张，再选：是配对，还是偷牌。',
  'rules.steal.pair': '想配对，就再翻一张。两张牌有相同的图案，就都放进你的牌堆。',
  'rules.steal.ask':
    '想偷牌，就先点你这张牌上的一个图案，再点一位玩家。对方的牌堆里有这个图案，就得把那张牌交给你。',
  'rules.steal.pass': '猜错了，翻开的牌就扣回去。不管对错，都轮到下一个人。',
  'rules.steal.win':
    '桌上的牌拿完后，谁的牌堆里牌最多，谁就赢这一局。红牌和蓝牌每局轮换。先赢两局的人，就是神偷之王。',

  'rules.match.lede': '1到6人玩。每种图案正好有两张牌。',
  'rules.match.flip': '轮到你时，翻开两张牌。',
  'rules.match.pair': '两张一样，就归你，你还能接着翻。',
  'rules.match.miss': '不一样，就在原处扣回去，轮到下一个人。',
  'rules.match.win': '牌全部拿完后，谁拿得最多，谁就赢。',
  'rules.match.tip': '小窍门：把图案和位置一起记，比如“彩虹，B2”。',

  'rules.rulings': 'Magpie 的补充规则',
  'rules.rulings.lede':
    '上面是原版规则。原版没说到的情况，还有大家不同时在线时怎么玩，都按下面的来。',
  'rules.steal.decks':
    '“经典”牌组和原版一样，有21张牌。“快速”“有点难”和“超级难”是我们自己加的玩法。',
  'rules.steal.both': '偷牌成功，两张都归你：你翻开的那张，和对方交出的那张。',
  'rules.steal.lastCard': '只剩一张牌时，就只能问别人要。',
  'rules.steal.which': '如果好几张牌都有这个图案，就交出最后赢到的那张，并给大家看。',
  'rules.steal.piles':
    '谁都不能查看牌堆，自己的也不行。你可以问任何一位玩家要牌，已经认输的也可以。',
  'rules.match.sizes': '可以用2到36对牌来玩。小朋友最好从少的玩起。',
  'rules.match.tiebreak': '如果说好了打平就加赛，并列第一的人再用九对牌玩一个决胜局。',
  'rules.recap':
    '你回来时，可以看到从你上次翻牌起发生的一切，想看几遍都行。等你再翻开一张牌，就全靠记性了。',
  'rules.recall':
    '记牌帮助是别的玩家送你的礼物。有了“温习”，可以把整局再看一遍；有了“明牌”，翻过的牌都看得见。',
  'rules.series':
    '一场游戏有好几局时，打平的那局谁也不算赢。每开新的一局，都换下一个人先翻。一局最多试500次，一场最多玩20局。',
  'rules.leaving': '牌翻了就不能反悔。你可以认输，也可以大家商量好结束游戏，不分胜负。',
  'rules.deadlines':
    '没设限时的游戏，想多久都行。设了限时，超时就轮到下一个人，连续三个回合超时算认输。',
  'rules.fair': '牌一发好就封存了。一局结束后，你可以在回放里核对，确认没有一张牌被动过。',

  'rules.credit':
    '记忆神偷（Memo Steal）是 Carlo A. Rossi 设计的游戏。Magpie 与他本人及其出版商没有关联，也没有使用他们的美术作品。图案来自 Fluent Emoji，© Microsoft，按 MIT 许可证使用。',
  'rules.duel.lede': '对决是两个人的游戏。五岁的孩子也能赢大人。',
  'rules.duel.tables': '每一局，两人各自玩完一张自己的牌桌，什么时候有空都行。',
  'rules.duel.usual': 'Magpie会记住你平时的水平。狐狸平时要14次才能找齐所有对子，猫头鹰要20次。',
  'rules.duel.fox': '今天狐狸用了12次，比平时好2。',
  'rules.duel.owl': '猫头鹰用了17次，比平时好3，所以这一局猫头鹰赢。',
  'rules.duel.win': '先赢两局的人赢得对决。',
  'rules.duel.steal': '在记忆神偷里，你从对方的喜鹊那里偷牌，比的是赢到的牌数。',
  'rules.duel.levels': '你越玩越好，牌桌也会变难，每上一级都有新徽章。',
} satisfies Translation<typeof english>;
