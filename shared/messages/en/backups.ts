export default {
  'backups.title': 'Backups',
  'backups.hint': 'Keep a copy of everything',
  'backups.daily':
    'Magpie makes a backup every day. Keep a copy on another device too, in case its computer is lost.',
  'backups.latest': 'The last one was made on {date}.',
  'backups.none': 'None has been made yet.',
  'backups.download': 'Download a backup',
  'backups.byCommand':
    'AWS keeps the last 35 days. For a copy of your own, run this in the folder that you deployed Magpie from:',
  'backups.secret':
    'Keep a backup private. Whoever has it can sign in as anyone, and see every card.',
  'backups.trouble.unplugged':
    'The backup folder is missing or empty. Plug its disk in, and Magpie tries again within the hour.',
  'backups.trouble.disk-full': 'There is no room for another backup. Make room on its disk.',
  'backups.trouble.damaged':
    'Some of the data is damaged, so no new backup was made. Run “magpie doctor” on Magpie’s computer.',
  'backups.trouble.failed': 'The latest backup failed. Run “magpie doctor” on Magpie’s computer.',
  'backups.trouble.stale':
    'No backup has been made for more than two days. Run “magpie doctor” on Magpie’s computer.',
};
