import type english from '../en/notices';
import type { Translation } from '../format';

export default {
  'notices.title': 'Avisos',
  'notices.child': 'Los avisos de {name} le llegan a su ayudante.',
  'notices.test': 'Enviarme una prueba',
  'notices.testSent': 'La prueba va en camino. Ábrela cuando llegue.',
  'notices.lastSent': 'Último envío: {time}',
  'notices.lastFailed': 'El último no llegó ({time}).',
  'notices.failure.unreachable':
    'El servicio que lo entrega no respondió. Magpie seguirá probando durante un día.',
  'notices.failure.busy':
    'El servicio que lo entrega estaba ocupado. Magpie seguirá probando durante un día.',
  'notices.failure.login-refused':
    'El servidor de correo rechazó la contraseña de Magpie. Díselo a quien administra este Magpie.',
  'notices.failure.gone': 'Un dispositivo dejó de recibir avisos. Vuelve a activarlos allí.',
  'notices.failure.address-refused': 'La dirección fue rechazada. ¿Está bien escrita?',
  'notices.failure.not-verified':
    'Amazon aún no deja que este Magpie escriba a esa dirección. Díselo a quien lo administra.',
  'notices.failure.refused':
    'El servicio que lo entrega lo rechazó. Si sigue pasando, díselo a quien administra este Magpie.',

  'push.title': 'En tu pantalla',
  'push.why': 'Este dispositivo puede avisarte cuando te toque, aunque Magpie esté cerrado.',
  'push.turnOn': 'Activar avisos',
  'push.turnOff': 'Desactivar aquí',
  'push.on': 'Este dispositivo te avisará cuando te toque.',
  'push.elsewhere': {
    one: 'Los avisos están activados en otro dispositivo.',
    other: 'Los avisos están activados en otros {count} dispositivos.',
  },
  'push.theirDevice': '{name} puede activarlos desde su propio dispositivo.',
  'push.failed':
    'Este navegador no pudo activar los avisos. No funcionan en una ventana privada. Prueba otra vez, o usa otro navegador.',
  'push.blocked':
    'Los avisos de Magpie están bloqueados en este dispositivo. Permite las notificaciones en los ajustes del navegador o del teléfono, y vuelve a abrir Magpie.',
  'push.needsInstall':
    'En un iPhone o iPad, primero hay que poner Magpie en la pantalla de inicio.',
  'push.showHow': 'Ver cómo',
  'push.needsHttps':
    'Los navegadores solo muestran avisos de una dirección segura (https), y este Magpie aún no la tiene.',
  'push.unsupported': 'Este navegador no puede mostrar avisos.',
  'push.broken': 'Los avisos ya no llegan a este dispositivo.',

  'mail.title': 'Por correo',
  'mail.off':
    'El correo está desactivado en este servidor. Quien administra este Magpie puede activarlo.',
  'mail.why': 'Entérate de cuándo te toca, y vuelve a entrar si pierdes el teléfono.',
  'mail.address': 'Tu correo electrónico',
  'mail.use': 'Usar esta dirección',
  'mail.again': 'Reenviar el correo',
  'mail.pending':
    'Un paso más: abre el correo que enviamos a {address} y toca su botón. Puede estar en el correo no deseado.',
  'mail.subscribed': 'Recibir avisos por correo',
  'mail.stopped':
    'Los avisos a {address} están desactivados y solo {name} puede activarlos. Escribe otra vez la dirección para preguntárselo por correo.',
  'mail.when':
    'Si los avisos llegan a tu pantalla, solo recibirás un correo cuando tu turno lleve una hora esperando.',
  'mail.change': 'Cambiar la dirección',
  'mail.remove': 'Quitar mi dirección',
  'mail.removeWarning':
    'No enviaremos nada más a {address}, y no podrás usar esa dirección para entrar.',
  'mail.pendingFailed': 'No se pudo enviar el correo a {address}.',
  'mail.cancel': 'Olvidar {address}',
  'mail.unproven':
    '{address} se confirmó en otro dispositivo. Si fuiste tú, sus correos también pueden darte acceso.',
  'mail.itWasMe': 'Sí, fui yo',

  'quiet.title': 'Horas de silencio',
  'quiet.hold': 'Que los avisos esperen mientras duermo',
  'quiet.from': 'Desde',
  'quiet.to': 'Hasta',
  'quiet.zone': 'Tu zona horaria: {zone}',
  'quiet.noZone': 'Para usar las horas de silencio, elige una zona horaria en Ajustes.',

  'away.title': '¿Te vas unos días?',
  'away.why': 'Tus límites de tiempo y recordatorios se detienen, y los demás ven cuándo vuelves.',
  'away.label': 'Ausente hasta',
  'away.go': 'Pausar mis partidas',
  'away.until': 'Estás ausente hasta el {date}.',
  'away.back': 'Ya volví',

  'offerNotices.title': '¿Te avisamos cuando te toque?',
  'offerNotices.byMail': 'Por correo',
  'offerNotices.notNow': 'Ahora no',

  'after.night': 'Hora local de {name}: {time}.',
  'after.message': '{name}, ¡te toca en Magpie!',

  'ways.signIn': 'Iniciar sesión',
  'ways.byMail': 'Entrar con el correo',
  'ways.mailMe': 'Enviarme un enlace',
  'ways.mailed':
    'Si confirmaste {address} en Magpie, van en camino un enlace y un código. Enviamos hasta {most} al día.',
  'ways.byCode': 'Entrar con un código',
  'ways.code': 'Tu código',
  'ways.codeHint':
    'Para conseguir uno, abre Magpie donde tengas la sesión abierta. Ve a Ajustes y luego a Dispositivos.',
  'ways.ask': '¿Ni lo uno ni lo otro? Pídele un enlace nuevo a quien te preparó Magpie.',
  'ways.askNoMail':
    'El correo está desactivado en este servidor. Si no tienes código, pídele un enlace nuevo a quien te preparó Magpie.',
  'ways.renew': 'Enviarme otro enlace',
  'ways.renewedByMail': 'Un enlace nuevo va en camino a tu correo.',
  'ways.helperAsked': 'Le pedimos a tu ayudante que te envíe un enlace nuevo.',
  'ways.cannotRenew': 'Magpie no tiene cómo enviarte un enlace. Esto es lo que puedes hacer.',

  'landing.toGames': 'Ir a mis partidas',
  'landing.confirm': 'Toca el botón, y Magpie te escribirá cuando sea tu turno.',
  'landing.confirmYes': 'Sí, escríbeme',
  'landing.confirmed': '¡Gracias! Tu dirección está confirmada.',
  'landing.stop': '¿Quieres que Magpie deje de enviarte correos sobre tus partidas?',
  'landing.stopYes': 'Sí, no más correos',
  'landing.stopped': 'Ya no recibirás más. Puedes volver a activarlos en Avisos.',
  'landing.received': '¿Te llegó la prueba?',
  'landing.receivedYes': 'Sí, me llegó',
  'landing.works': '¡Funciona! Te avisaremos cuando te toque.',
  'landing.confirmedElsewhere':
    '¡Gracias! Para entrar también desde estos correos, abre Avisos donde ya tengas la sesión iniciada y toca «Sí, fui yo».',

  'devices.title': 'Dispositivos',
  'devices.add': 'Jugar en otro dispositivo',
  'devices.showLink': 'Mostrar enlace y código',
  'devices.showCode': 'Mostrar un código',
  'devices.newCode': 'Crear otro código',
  'devices.scan':
    'Apunta al cuadrado con la cámara del otro dispositivo, o abre allí el enlace. Sirve para entrar como {name}: no se lo des a nadie más.',
  'devices.message': 'Mi enlace personal a Magpie:',
  'devices.orType': 'O abre allí {address} y escribe este código:',
  'devices.codeLife': 'Sirve una sola vez, durante {minutes} minutos.',
  'devices.signedIn': 'Tus sesiones abiertas',
  'devices.unknown': 'Dispositivo desconocido',
  'devices.thisOne': 'Este dispositivo',
  'devices.seen': 'Último uso: {date}',
  'devices.getsNotices': 'Recibe avisos',
  'devices.signOut': 'Cerrar sesión',
  'devices.signOutOf': 'Cerrar sesión: {device}',
  'devices.leaveWarning':
    'Para volver a entrar aquí necesitarás un enlace, un código de otro dispositivo o un correo confirmado.',
  'devices.revokeWarning':
    'También dejarán de funcionar los enlaces que recibiste hasta ahora, por si ese dispositivo se perdió. Los nuevos sí funcionarán.',

  'iphone.title': 'Magpie en un iPhone o iPad',
  'iphone.why': 'Pon Magpie en tu pantalla de inicio y podrá avisarte cuando te toque.',
  'iphone.share': 'En Safari, toca Compartir. Puede estar dentro del botón de los tres puntos.',
  'iphone.add':
    'Baja y toca «Añadir a pantalla de inicio» (o «Agregar a Inicio»). Luego toca «Añadir» (o «Agregar»).',
  'iphone.open': 'Abre Magpie desde tu pantalla de inicio.',
  'iphone.allow': 'Toca «Avisos», luego «Activar avisos» y luego «Permitir».',
  'iphone.asksWho': '¿Te pide iniciar sesión?',
  'iphone.typeCode': 'Entonces pide aquí un código y escríbelo en la app de la pantalla de inicio.',
  'iphone.needs': 'Hace falta iOS 16.4 o posterior. En un dispositivo más antiguo, usa el correo.',
  'hours.title': 'Una vez al día',
  'hours.digest': 'Un solo aviso al día',
  'hours.digest.hint': 'Dice todo lo que espera. El aviso de un plazo sigue llegando aparte.',
  'hours.daily': 'Recuérdame la mesa del día',
  'hours.at': 'A las',
  'notices.helpers': 'Configurar los avisos de {name}',
  'remind.button': 'Recordárselo a {name}',
  'remind.message': 'Enviar un mensaje a {name}',
  'ways.askHelper': 'Pedir a quien me ayuda que me deje entrar',
  'inApp.why':
    'Este es el navegador de otra aplicación. No recibe avisos, y solo él sabe quién eres.',
  'inApp.open': 'Seguir en mi navegador',
  'inApp.paste':
    'Copia este enlace y pégalo en Safari o Chrome. Inicia tu sesión, así que no se lo envíes a nadie.',
} satisfies Translation<typeof english>;
