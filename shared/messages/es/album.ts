import type english from '../en/album';
import type { Translation } from '../format';

export default {
  'album.title': 'Álbum',
  'album.empty':
    'Añade fotos de las personas, las mascotas y los lugares que quieres, y encuéntralas en las cartas.',
  'album.private': 'Solo los miembros de {family} pueden ver estas fotos.',
  'album.count': { one: '{count} foto', other: '{count} fotos' },
  'album.choose': 'Añadir fotos',
  'album.play': 'Jugar con estas fotos',
  'album.more': 'Más fotos',
  'album.photo': 'Foto',
  'album.addedBy': 'Añadida por {name}',
  'album.caption': 'Pie de foto (opcional)',
  'album.save': 'Guardar',
  'album.delete': 'Borrar esta foto',
  'album.delete.consequence':
    'Desaparece para todos, para siempre. Las partidas que la usaban muestran un dibujo en su lugar.',
  'album.delete.yes': 'Borrar',
  'adding.preparing': 'Preparando {number} de {total}…',
  'adding.sending': 'Enviando {number} de {total}…',
  'adding.hint':
    'Toca una foto para moverla o ampliarla. El pie de foto se ve y se oye al encontrar la pareja.',
  'adding.send': { one: 'Añadir {count} foto', other: 'Añadir {count} fotos' },
  'adding.done': { one: '{count} foto añadida.', other: '{count} fotos añadidas.' },
  'adding.drop': 'Quitar {file}',
  'adding.heic':
    '{file} es una foto HEIC, que este navegador no sabe leer. Guárdala como JPEG o añádela desde un iPhone.',
  'adding.unreadable': '{file} no es una imagen, o es un archivo dañado.',
  'adding.twice': '{file} ya está en el álbum.',
  'crop.title': 'Mover y ampliar',
  'crop.open': 'Mover y ampliar {file}',
  'crop.zoom': 'Zoom',
  'crop.x': 'Izquierda y derecha',
  'crop.y': 'Arriba y abajo',
  'crop.done': 'Listo',
  'portrait.title': 'Una foto como cara',
  'portrait.choose': 'Hacer o elegir una foto',
  'portrait.fromAlbum': 'Del álbum',
  'portrait.noAlbum': 'El álbum aún no tiene fotos.',
  'portrait.remove': 'Quitar la foto',
  'portrait.use': 'Usar esta foto',
  'portrait.private': 'Solo la ve la familia. Los demás ven el animal.',
  'crop.turn': 'Girar',
  'adding.blocked':
    'Este navegador impide que las páginas lean imágenes, y la foto saldría a rayas. Permítelo para Magpie o usa otro navegador.',
  'adding.cutShort': '{file} está incompleto: falta parte de la imagen.',
  'adding.format':
    '{file} está en formato {format}, que este navegador no puede leer. Guárdalo como JPEG.',
} satisfies Translation<typeof english>;
