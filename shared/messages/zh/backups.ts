import type english from '../en/backups';
import type { Translation } from '../format';

export default {
  'backups.title': '备份',
  'backups.hint': '为所有内容留一份副本',
  'backups.daily': 'Magpie 每天都会备份。请在另一台设备上也留一份，以防这台电脑丢失。',
  'backups.latest': '最近一次备份：{date}。',
  'backups.none': '还没有备份。',
  'backups.download': '下载备份',
  'backups.byCommand': 'AWS 会保留最近 35 天的数据。想自己留一份，请在部署 Magpie 的文件夹里运行：',
  'backups.secret': '请妥善保管备份。拿到它的人能以任何人的身份登录，并看到所有的牌。',
  'backups.trouble.unplugged':
    '备份文件夹不见了或是空的。请接上那块硬盘，Magpie 会在一小时内重试。',
  'backups.trouble.disk-full': '没有空间再做备份了。请在那块硬盘上腾出空间。',
  'backups.trouble.damaged':
    '部分数据已损坏，所以没有做新的备份。请在运行 Magpie 的电脑上执行“magpie doctor”。',
  'backups.trouble.failed': '最近一次备份失败了。请在运行 Magpie 的电脑上执行“magpie doctor”。',
  'backups.trouble.stale': '已经两天多没有备份了。请在运行 Magpie 的电脑上执行“magpie doctor”。',
} satisfies Translation<typeof english>;
