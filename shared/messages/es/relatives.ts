import type english from '../en/relatives';
import type { Translation } from '../format';

export default {
  'settings.title': 'Ajustes',
  'settings.notices': 'Avisos',
  'settings.noticesHint': 'Entérate de cuándo te toca',
  'settings.devices': 'Dispositivos',
  'settings.devicesHint': 'Juega en otro teléfono o tableta',
  'settings.familyHint': 'Prepáralo todo para tu familia',
  'settings.everyoneHint': 'Da un enlace nuevo o quita a alguien',
  'settings.about': 'Perfil de {name}',

  'profile.theirName': 'Su nombre',
  'profile.zone': 'Zona horaria',
  'profile.noZone': 'Sin elegir',
  'profile.zoneHint': 'Hora local: {time}. De noche, los avisos esperan a la mañana.',
  'profile.child': 'Modo infantil',
  'profile.childHint':
    'El juego habla, así que no hace falta leer. Para los ajustes se necesita un adulto.',
  'profile.comfort': 'Modo cómodo',
  'profile.comfortHint': 'Texto y cartas grandes, mucho contraste, todo en voz alta y sin prisas.',
  'profile.save': 'Guardar',
  'profile.saved': 'Guardado.',

  'signOut.button': 'Cerrar sesión aquí',
  'signOut.question': '¿Cerrar la sesión de {name}?',
  'signOut.consequence':
    'Tus partidas se guardan. Para volver necesitarás un enlace personal, tu correo u otro dispositivo con la sesión abierta.',
  'signOut.yes': 'Cerrar sesión',

  'helper.title': 'Tu ayudante',
  'helper.about':
    '{name} creó tu perfil, y puede mirar tus partidas, jugar por ti y enviarte un enlace nuevo.',
  'helper.dismiss': 'Seguir sin ayudante',
  'helper.dismissQuestion': '¿Seguir sin la ayuda de {name}?',
  'helper.dismissConsequence':
    '{name} ya no podrá jugar por ti ni ayudarte a volver a entrar. Tus enlaces anteriores dejarán de funcionar, y tu sesión solo seguirá abierta en este dispositivo. No se puede deshacer.',
  'helper.dismissYes': 'Sí, sin ayudante',
  'helper.dismissed': '{name} ya no es tu ayudante.',
  'helper.checkAddress':
    'Quien lea este correo puede entrar en tu nombre. Si no es el tuyo, cámbialo.',
  'helper.staysOwner':
    '{name} gestiona este Magpie, así que aún puede crear un enlace para entrar en tu nombre.',

  'data.yours': 'Tus datos',
  'data.theirs': 'Sus datos',
  'data.about':
    'Un solo archivo con el perfil, los dispositivos, los mensajes y todas las partidas.',
  'data.download': 'Descargar todo',
  'data.delete': 'Eliminar a {name}',
  'data.deleteQuestion': '¿Eliminar a {name} para siempre?',
  'data.deleteMine':
    'Se borran tu nombre, tu correo, tus dispositivos y tus mensajes, y te retiras de las partidas sin terminar. Los demás conservan sus repeticiones, con «Exparticipante» en tu lugar. No se puede deshacer.',
  'data.deleteOwner':
    'Se borran tu nombre, tu correo, tus dispositivos y tus mensajes, y te retiras de las partidas sin terminar. Los demás siguen jugando, y la próxima persona que abra el enlace de titular será titular. No se puede deshacer.',
  'data.deleteTheirs':
    'Se borran su nombre, su correo, sus dispositivos y sus mensajes, y se retira de las partidas sin terminar. Los demás conservan sus repeticiones, con «Exparticipante» en su lugar. No se puede deshacer.',
  'data.deleteYes': 'Eliminar para siempre',
  'data.childrenFirst':
    'Tienes a tu cargo a {names}. Para eliminar tu perfil, antes elimina el suyo o desactiva su modo infantil.',

  'relatives.intro':
    'Prepara Magpie para tus familiares. Cada cual recibe su propio enlace y no tiene que escribir nada.',
  'relatives.add': 'Añadir un familiar',
  'relatives.addSubmit': 'Añadir a mi familia',
  'relatives.newGame': 'Prepararles una partida',

  'check.title': 'Para revisar',
  'check.done': 'Hecho',
  'check.toDo': 'Pendiente',
  'check.address': 'Una dirección que otros puedan abrir',
  'check.addressNone':
    'Magpie solo se abre en este equipo. Quien lo administra puede darle una dirección pública con --public-url, o ponerlo en AWS.',
  'check.addressHome':
    '{address} solo funciona en la red de tu casa. La familia que está lejos necesita una dirección pública (--public-url).',
  'check.addressDone': 'Los enlaces llevan a {address}',
  'check.mail': 'El correo funciona',
  'check.mailOff':
    'El correo está desactivado. Quien administra Magpie puede activarlo con MAGPIE_SMTP_URL.',
  'check.mailUntried': 'Aún no se ha enviado ningún correo. Escribe tu dirección para probarlo.',
  'check.mailFailed': 'No se pudo enviar el último correo. Envíate una prueba para ver por qué.',
  'check.mailDone': 'El último correo se envió bien.',
  'check.you': 'Los avisos te llegan',
  'check.youToDo': 'Te avisamos a ti de los turnos de los niños y de quien no recibe avisos.',
  'check.youDone': 'Los avisos te llegan.',
  'check.setUp': 'Configurar mis avisos',
  'check.them': 'Los avisos llegan a cada familiar',
  'check.themNone': 'Para empezar, añade un familiar.',
  'check.themToDo': 'La lista de arriba dice qué le falta a cada cual.',
  'check.themDone': 'Los avisos les llegan a todos.',
  'check.child': 'Los avisos te llegan a ti',
  'check.childToDo': 'Los avisos te llegan a ti: configura los tuyos',
  'check.reached': 'Los avisos llegan',
  'check.untested': 'Necesita un aviso de prueba',
  'check.failed': 'El último aviso no llegó',
  'check.unconfirmed': 'Aún no ha abierto el correo',
  'check.unopened': 'Aún no ha abierto su enlace',
  'check.noChannel': 'Ya entró, pero no recibe avisos',

  'relative.edit': 'Cambiar nombre, imagen o idioma',
  'relative.childPlaysHere':
    '{name} no necesita enlace para jugar en este dispositivo: basta con tocar su imagen.',
  'relative.childHasDevice': '{name} tiene otro dispositivo',
  'relative.playAs': 'Jugar como {name}',
  'relative.done': 'Listo',

  'link.title': 'Enlace personal',
  'link.about':
    'Con este enlace se entra como {name}: no se lo envíes a nadie más. Sirve durante {days} días.',
  'lost.button': 'Teléfono perdido',
  'lost.question': '¿{name} perdió su teléfono?',
  'lost.consequence':
    'Se cierra su sesión en todos los dispositivos y sus enlaces anteriores dejan de funcionar. Tendrás un enlace nuevo para enviarle. Sus partidas se guardan.',
  'lost.yes': 'Crear un enlace nuevo',
  'lost.done':
    'Los enlaces anteriores ya no funcionan. Envíale a {name} el nuevo, que está arriba.',

  'reach.title': 'Avisos',
  'reach.child': 'Cuando le toca a {name}, te avisamos a ti.',
  'reach.push': '{name} recibe los avisos en su dispositivo.',
  'reach.untested': '{name} activó los avisos. Envía una prueba para asegurarte.',
  'reach.mail': '{name} recibe los avisos en {address}.',
  'reach.none':
    '{name} aún no recibe avisos. Mientras tanto, te avisamos a ti de sus turnos, con un mensaje listo para reenviar.',
  'reach.address': 'Su correo electrónico',
  'reach.addressAgain': 'La misma dirección otra vez',
  'reach.addressDiffers': 'Las dos direcciones no coinciden.',
  'reach.otherAddress': 'Otro correo electrónico',
  'reach.invite': 'Enviarle un correo',
  'reach.pending': 'Falta que {name} toque el botón del correo enviado a {address}.',
  'reach.mailFailed': 'No se pudo enviar el correo a {address}. ¿Está bien la dirección?',
  'reach.test': 'Enviar un aviso de prueba',
  'reach.tested': 'Ya va una prueba para {name}.',
  'reach.arrived': 'Dice que le llegó',
  'reach.addressWarning': 'Revísala bien: quien reciba este correo podrá entrar como {name}.',

  'games.theirs': 'Sus partidas',
  'games.turnOf': 'El turno pasó a {name} {when}.',
  'games.notStarted': 'Aún faltan jugadores.',
  'games.watch': 'Mirar',

  'tell.title': 'Avisar a {name}',
  'tell.turn': 'La partida espera a {name}. Aquí tienes un mensaje en su idioma.',
  'tell.over': 'Esta partida ya terminó. Puedes invitar a {name} a ver cómo quedó.',
  'tell.look': 'Ahora le toca a otra persona. Aun así, puedes invitar a {name} a la mesa.',
  'tell.whatsApp': 'Enviar por WhatsApp',
  'tell.private':
    'El mensaje termina con un enlace para entrar como {name}: no lo pongas en un grupo.',
  'tell.otherWay': 'Enviar de otra forma',

  'message.welcome':
    '¡Hola, {name}! Ven a jugar a Magpie con la familia. Este enlace es solo para ti:',
  'message.turn': '{name}, ¡es tu turno en Magpie! Toca aquí para jugar:',
  'message.over': '{name}, tu partida de Magpie terminó. Toca aquí para ver cómo quedó:',
  'message.look': '{name}, ven a ver tu partida de Magpie:',

  'everyone.title': 'Todos en este Magpie',
  'everyone.alone': 'Por ahora, solo tú.',
  'everyone.count': { one: 'Tú y {count} persona más.', other: 'Tú y {count} personas más.' },
  'everyone.joined': 'Se unió el {date}',
  'everyone.helped': 'Se unió el {date}, con ayuda de {name}',
  'everyone.remove': 'Quitar a {name}',
  'everyone.removeQuestion': '¿Quitar a {name} para siempre?',
  'everyone.removeConsequence':
    'Se borran su nombre, su correo, sus dispositivos y sus mensajes, y se retira de las partidas sin terminar. Los enlaces de las personas a las que ayuda dejan de funcionar, y los niños a su cargo pasan al tuyo. No se puede deshacer.',
  'everyone.removeYes': 'Quitar para siempre',
  'relatives.title': 'A quién ayudo',
  'helpers.title': 'Quién ayuda a {name}',
  'helpers.about': 'Un segundo ayudante, de la familia, puede hacer lo mismo que tú.',
  'helpers.choose': 'Segundo ayudante',
  'helpers.add': 'Añadir como ayudante',
  'helpers.add.sure': '{helper} podrá jugar por {name} y crear su enlace personal.',
  'helpers.both': 'Tú y {helper}.',
  'helpers.handOver': 'Dejar en manos de {helper}',
  'helpers.handOver.sure': 'Ya no ayudarás a {name}, y sus enlaces antiguos dejarán de funcionar.',
  'helpers.drop': 'Prescindir de {helper}',
  'helpers.drop.sure':
    'Se cierra la sesión de {name} en todos los dispositivos menos los tuyos, y necesitará un enlace nuevo.',
  'helpers.yes': 'Sí',
  'data.deletePhotos':
    'También se borran las fotos y los mensajes de voz de esta persona, incluso del álbum familiar.',
  'data.deleteMyPhotos':
    'También se borran tus fotos y tus mensajes de voz, incluso del álbum familiar.',
  'relatives.whichFamily': 'Familia',
  'relatives.joins': 'Entrará en: {family}.',
  'message.played': '{name} ha jugado.',
  'message.note': '{name}: «{text}»',
  'message.someNote': '{name} te ha dejado algo.',
} satisfies Translation<typeof english>;
