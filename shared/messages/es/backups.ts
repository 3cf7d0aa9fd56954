import type english from '../en/backups';
import type { Translation } from '../format';

export default {
  'backups.title': 'Copias de seguridad',
  'backups.hint': 'Guarda una copia de todo',
  'backups.daily':
    'Magpie hace una copia de seguridad cada día. Guarda también una en otro dispositivo, por si se pierde su ordenador.',
  'backups.latest': 'La última es del {date}.',
  'backups.none': 'Todavía no hay ninguna.',
  'backups.download': 'Descargar una copia',
  'backups.byCommand':
    'AWS guarda los últimos 35 días. Para tener tu propia copia, ejecuta esto en la carpeta desde la que desplegaste Magpie:',
  'backups.secret':
    'No compartas la copia. Quien la tenga puede entrar como cualquier persona y ver todas las cartas.',
  'backups.trouble.unplugged':
    'La carpeta de las copias falta o está vacía. Conecta su disco, y Magpie lo reintenta en una hora.',
  'backups.trouble.disk-full': 'No hay sitio para otra copia. Libera espacio en su disco.',
  'backups.trouble.damaged':
    'Hay datos dañados, así que no se hizo una copia nueva. Ejecuta «magpie doctor» en el ordenador de Magpie.',
  'backups.trouble.failed':
    'La última copia falló. Ejecuta «magpie doctor» en el ordenador de Magpie.',
  'backups.trouble.stale':
    'Hace más de dos días que no se hace una copia. Ejecuta «magpie doctor» en el ordenador de Magpie.',
} satisfies Translation<typeof english>;
