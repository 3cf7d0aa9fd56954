import type english from '../en/media';
import type { Translation } from '../format';

export default {
  'pictures.label': 'Dibujos',
  'pictures.mixed': 'Variados',
  'pictures.album': 'Fotos de la familia',
  'pictures.members': 'Fotos de la familia, solo para sus miembros',
  'pictures.loading': 'Cargando los dibujos…',
  'theme.animals': 'Animales',
  'theme.food': 'Comida',
  'theme.vehicles': 'Vehículos',
  'theme.nature': 'Naturaleza',
  'theme.play': 'Juegos y música',
  'theme.clothes': 'Ropa',
  'photo.number': 'foto {number}',
  'voice.record': 'Grabar un mensaje de voz',
  'voice.stop': 'Parar la grabación',
  'voice.left': 'Quedan {count} s',
  'voice.listen': 'Escuchar',
  'voice.pause': 'Parar',
  'voice.send': 'Enviar',
  'voice.sendIt': 'Enviar el mensaje de voz',
  'voice.discard': 'Tirar la grabación',
  'voice.unplayable': 'No se ha podido reproducir. Prueba otra vez.',
  'voice.refused':
    'Magpie no tiene permiso para usar el micrófono. Dáselo en los ajustes del navegador para este sitio y vuelve a tocar.',
  'voice.missing': 'No se ha encontrado ningún micrófono en este dispositivo.',
  'voice.insecure':
    'El navegador solo graba en una dirección que empiece por https. Pregunta a quien lleva este Magpie.',
  'voice.failed':
    'La grabación no ha funcionado. Si otra app está usando el micrófono, ciérrala y prueba otra vez.',
  'voice.empty': 'No se ha grabado nada. Inténtalo otra vez.',
  'unsent.leave': 'Aquí hay algo que aún no has enviado. ¿Salir y perderlo?',
  'file.ready': 'Tu archivo está listo',
  'file.save': 'Guardar o compartir',
} satisfies Translation<typeof english>;
