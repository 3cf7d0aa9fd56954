import type english from '../en/notice-texts';
import type { Translation } from '../format';

export default {
  'notice.for': 'Para {name}: {title}',

  'notice.open': 'Abrir Magpie',
  'notice.play': 'Jugar ya',
  'notice.see': 'Echar un vistazo',
  'notice.keepIt': 'El botón sirve para entrar como {name}, así que no reenvíes este correo.',
  'notice.stop': 'Dejar de recibir estos correos',

  'notice.turn.you': 'Te toca en {game}',
  'notice.turn': 'Le toca a {name} en {game}',
  'notice.turn.line': 'Las cartas esperan.',
  'notice.reminder': {
    one: 'La partida lleva un día esperando.',
    other: 'La partida lleva {count} días esperando.',
  },
  'notice.nudge': '{name} manda un toque, con cariño.',
  'notice.deadline': {
    one: 'Queda cerca de una hora para este turno.',
    other: 'Quedan unas {count} horas para este turno.',
  },
  'notice.tell': 'Magpie no puede avisar a {name}. ¿Se lo dices tú?',
  'notice.tell.button': 'Avisar a {name}',

  'notice.invited': '{name} te invita a jugar a {game}',
  'notice.rematch': '{name} propone una revancha de {game}',
  'notice.invited.line': 'Hay un lugar reservado para ti.',
  'notice.invited.button': 'Ir a la mesa',
  'notice.started': 'Empezó la partida de {game}',
  'notice.roundOver': 'Terminó una ronda de {game}',
  'notice.gameOver': 'Terminó la partida de {game}',

  'notice.did.steal.you': '{name} te robó una carta.',
  'notice.did.steal': '{name} le robó una carta a {other}.',
  'notice.did.askInVain': '{name} intentó robar una carta, sin suerte.',
  'notice.did.pair': {
    one: '{name} encontró una pareja.',
    other: '{name} encontró {count} parejas.',
  },
  'notice.did.miss': '{name} destapó dos cartas y no hizo pareja.',

  'notice.tournamentGame.you': 'Empezó tu siguiente partida del torneo.',
  'notice.tournamentGame': 'Empezó la siguiente partida de {name} en el torneo.',
  'notice.tournamentOver': 'Terminó el torneo',
  'notice.tournamentWon.you': '¡Ganaste el torneo!',
  'notice.tournamentWon': '{name} ganó el torneo.',
  'notice.tournamentShared': '{names} comparten el primer puesto.',

  'notice.more': 'Hay más novedades en tus partidas',
  'notice.more.line': 'Abre Magpie para verlas todas.',

  'notice.test': 'Una prueba de Magpie',
  'notice.test.line': '¡Funciona! Así te avisaremos cuando te toque.',
  'notice.test.button': 'Me llegó',

  'notice.confirm': '¿Quieres que Magpie te avise cuando te toque?',
  'notice.confirm.line': 'Hola, {name}. Confirma que esta dirección es tuya, por favor.',
  'notice.confirm.byHelper':
    'Hola, {name}. {helper} lo preparó todo para que juegues a las cartas en Magpie. Confirma que esta dirección es tuya, por favor.',
  'notice.confirm.button': 'Sí, es mía',
  'notice.confirm.notYou':
    '¿No eres tú? Entonces no hagas nada, y no llegarán avisos a esta dirección.',

  'notice.signIn': 'Entra en Magpie como {name}',
  'notice.signIn.line': 'Aquí tienes el enlace que pediste.',
  'notice.signIn.code':
    '¿Tienes Magpie en la pantalla de inicio o en otro dispositivo? Escribe allí este código antes de {minutes} minutos:',

  'notice.linkWanted': '{name} necesita un enlace nuevo',
  'notice.linkWanted.line': '{name} intentó abrir Magpie con un enlace que ya caducó.',
  'notice.linkWanted.button': 'Enviar un enlace nuevo',
  'notice.cancelled': 'Se ha cancelado la partida de {game}',
  'notice.declined': 'Vuelve a haber un sitio libre en {game}',
  'notice.putOut': 'Se acabó el tiempo en {game}',
  'notice.endOffered': '¿Dejamos aquí {game}?',
  'notice.endDeclined': '{game} continúa',
  'notice.removed': 'Noticias del torneo',
  'notice.removed.line': 'Quien lo organiza te ha sacado del torneo.',
  'notice.noChampion': 'Ha terminado sin campeón.',
  'notice.meantFor': 'Este correo es para {name}.',
  'notice.note': { one: 'Un mensaje de {names}', other: '{count} mensajes de {names}' },
  'notice.note.text': '{name}: «{text}»',
  'notice.note.voice': 'Te espera un mensaje de voz de {name}.',
  'notice.note.sticker': '{name} envió un sticker: {sticker}.',
  'notice.newcomer': '{name} se ha unido a la familia',
  'notice.newcomer.line': 'Saluda, o mira quién está.',
  'notice.tables': { one: '{count} mesa espera', other: '{count} mesas esperan' },
  'notice.tablesBegun': {
    one: 'Ha empezado {count} partida del torneo',
    other: 'Han empezado {count} partidas del torneo',
  },
  'notice.unread': { one: '{count} mensaje nuevo', other: '{count} mensajes nuevos' },
  'notice.digest': 'Hoy en Magpie',
  'notice.digest.more': 'Hay novedades de la familia y de las partidas',
  'notice.daily': 'La mesa del día',
  'notice.daily.line': 'Las cartas de hoy están listas, cuando quieras',
  'notice.answer': '{name} te ha respondido',
  'notice.tournamentInvited': '{name} te invita a un torneo',
  'preview.about': 'Juegos de memoria para toda la familia. Sin aplicación ni contraseña.',
  'preview.sign-in': 'Tu entrada a Magpie',
  'preview.replay': 'Mira nuestra partida en Magpie',
  'preview.family': 'Únete a nuestra familia en Magpie',
  'preview.tournament': 'Un torneo familiar en Magpie',
  'preview.duel': 'Un duelo de memoria en Magpie',
  'preview.game': 'Un sitio en nuestra mesa de Magpie',
  'preview.daily': 'La mesa del día en Magpie',
} satisfies Translation<typeof english>;
