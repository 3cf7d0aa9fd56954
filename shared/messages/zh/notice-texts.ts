import type english from '../en/notice-texts';
import type { Translation } from '../format';

export default {
  'notice.for': '给{name}的通知：{title}',

  'notice.open': '打开 Magpie',
  'notice.play': '马上玩',
  'notice.see': '去看看',
  'notice.keepIt': '点这个按钮就能登录{name}的账号，请不要转发这封邮件。',
  'notice.stop': '不再接收这类邮件',

  'notice.turn.you': '{game}：轮到你了',
  'notice.turn': '{game}：轮到{name}了',
  'notice.turn.line': '快来翻牌吧。',
  'notice.reminder': '这场游戏已经等了{count}天。',
  'notice.nudge': '{name}轻轻催了一下。',
  'notice.deadline': '本回合还剩大约{count}小时。',
  'notice.tell': 'Magpie 通知不到{name}，你能帮忙转告一声吗？',
  'notice.tell.button': '告诉{name}',

  'notice.invited': '{name}邀请你玩{game}',
  'notice.rematch': '{name}想再玩一场{game}',
  'notice.invited.line': '给你留好座位了。',
  'notice.invited.button': '去牌桌',
  'notice.started': '{game}开始了',
  'notice.roundOver': '{game}玩完了一局',
  'notice.gameOver': '{game}结束了',

  'notice.did.steal.you': '{name}偷走了你的一张牌。',
  'notice.did.steal': '{name}偷走了{other}的一张牌。',
  'notice.did.askInVain': '{name}想偷一张牌，没偷到。',
  'notice.did.pair': '{name}找到了{count}对。',
  'notice.did.miss': '{name}翻了两张牌，没配上。',

  'notice.tournamentGame.you': '你在比赛中的下一场开始了。',
  'notice.tournamentGame': '{name}在比赛中的下一场开始了。',
  'notice.tournamentOver': '比赛结束了',
  'notice.tournamentWon.you': '你得了冠军！',
  'notice.tournamentWon': '{name}得了冠军。',
  'notice.tournamentShared': '{names}并列第一。',

  'notice.more': '你的游戏还有新消息',
  'notice.more.line': '打开 Magpie 就能看到全部。',

  'notice.test': 'Magpie 的测试通知',
  'notice.test.line': '成功啦！以后轮到你时，就会这样通知你。',
  'notice.test.button': '收到了',

  'notice.confirm': '轮到你时，要 Magpie 通知你吗？',
  'notice.confirm.line': '{name}，你好！请确认这是你的邮箱。',
  'notice.confirm.byHelper':
    '{name}，你好！{helper}帮你在 Magpie 建好了账号，可以一起玩翻牌游戏了。请确认这是你的邮箱。',
  'notice.confirm.button': '对，是我的',
  'notice.confirm.notYou': '不是你？那就不用理会，这个邮箱不会收到通知。',

  'notice.signIn': '登录{name}的 Magpie 账号',
  'notice.signIn.line': '这是你要的链接。',
  'notice.signIn.code':
    '你的 Magpie 在主屏幕上，或者在别的设备上？请在{minutes}分钟内到那里输入这个登录码：',

  'notice.linkWanted': '{name}需要新链接',
  'notice.linkWanted.line': '{name}想打开 Magpie，可是链接过期了。',
  'notice.linkWanted.button': '发送新链接',
  'notice.cancelled': '{game}已取消',
  'notice.declined': '{game}又空出了一个座位',
  'notice.putOut': '{game}已超时',
  'notice.endOffered': '{game}要到此为止吗？',
  'notice.endDeclined': '{game}继续',
  'notice.removed': '比赛消息',
  'notice.removed.line': '组织者已将你移出。',
  'notice.noChampion': '比赛结束，没有冠军。',
  'notice.meantFor': '这封邮件是写给{name}的。',
  'notice.note': '{names}留了 {count} 条言',
  'notice.note.text': '{name}：“{text}”',
  'notice.note.voice': '{name}给你留了一段语音。',
  'notice.note.sticker': '{name}发来一个表情：{sticker}。',
  'notice.newcomer': '{name}加入了家庭',
  'notice.newcomer.line': '打个招呼，或看看都有谁。',
  'notice.tables': '{count} 张牌桌在等着',
  'notice.tablesBegun': '比赛中有 {count} 场开始了',
  'notice.unread': '{count} 条新留言',
  'notice.digest': '今天的 Magpie',
  'notice.digest.more': '家人和牌局有新消息',
  'notice.daily': '每日牌桌',
  'notice.daily.line': '今天的牌已经摆好，随时可以来',
  'notice.answer': '{name}回应了你',
  'notice.tournamentInvited': '{name}邀请你参加锦标赛',
} satisfies Translation<typeof english>;
