import type english from '../en/errors';
import type { Translation } from '../format';

export default {
  'error.malformed': 'En esa solicitud falta algo, o hay algo que no se permite.',
  'error.body-too-large': 'Una solicitud no puede pasar de {bodyBytes} bytes.',
  'error.no-such-route': 'No hay nada en esta dirección.',
  'error.foreign-origin': 'Esa solicitud vino de otro sitio. Abre Magpie en su propia dirección.',
  'error.foreign-host':
    'Este servidor solo responde en localhost. Para usar otro nombre, inícialo con --public-url.',
  'error.too-many-writes': 'Son más de {writesPerMinute} acciones en un minuto. Espera un momento.',
  'error.server-error': 'Tuvimos un problema. Prueba otra vez, por favor.',
  'error.try-again': 'Magpie tiene mucho trabajo ahora. Prueba otra vez, por favor.',
  'error.disk-full':
    'El disco del ordenador de Magpie está lleno, así que no se ha guardado. Avisa a quien administra Magpie.',
  'error.disk-failed':
    'Magpie no puede usar su disco ahora mismo. Avisa a quien administra Magpie.',
  'error.damaged':
    'Parte de lo que Magpie guardó sobre esto está dañado. Avisa a quien administra Magpie.',
  'error.backup-by-command':
    'En este servidor, la copia de seguridad se hace con el comando magpie backup.',
  'error.restoring': 'Estamos restaurando Magpie desde una copia de seguridad. Vuelve en un rato.',

  'error.not-signed-in': 'No has iniciado sesión en este dispositivo.',
  'error.not-your-player': 'Este dispositivo no puede jugar por esa persona.',
  'error.invitation-needed': 'Este Magpie es privado. Pídele una invitación a tu familia.',
  'error.invitation-invalid': 'Esta invitación no funciona. Pide una nueva.',
  'error.invitation-used-up': 'Esta invitación ya no tiene sitio para nadie nuevo. Pide otra.',
  'error.link-invalid': 'Este enlace ya no funciona. Pide uno nuevo.',
  'error.link-expired': 'Este enlace tiene más de {linkDays} días.',
  'error.no-owner-yet':
    'Este Magpie aún no es de nadie. Escribe tu nombre y serás la primera persona en jugar.',
  'error.sign-up-repeated-late':
    'Pasó demasiado tiempo para repetir ese registro. Empieza de nuevo.',
  'error.too-many-sign-ups':
    'Solo pueden registrarse {signUpsPerHour} personas por hora. Prueba más tarde.',
  'error.too-many-players': 'En un dispositivo caben como máximo {playersPerDevice} jugadores.',
  'error.unknown-player': 'No puedes invitar a esa persona por su nombre.',

  'error.no-such-game': 'Esta partida no existe, o no puedes verla.',
  'error.unknown-rules':
    'Esta partida sigue unas reglas que este Magpie no conoce. Hay que actualizar Magpie.',
  'error.not-a-player': 'No tienes lugar en esta partida.',
  'error.not-the-maker': 'Solo puede hacerlo quien creó la partida.',
  'error.recall-is-a-gift': 'La ayudita es un regalo. Pídesela a alguien que juegue contigo.',
  'error.recall-not-yours-to-lower': 'Solo puede bajar la ayudita quien la recibió o quien la dio.',
  'error.stale-version': 'La partida ya avanzó. Vuelve a mirar la mesa.',
  'error.not-started': 'Esta partida aún no ha empezado.',
  'error.already-started': 'Esta partida ya empezó.',
  'error.game-over': 'Esta partida ya terminó.',
  'error.not-over': 'Esta partida aún no ha terminado.',
  'error.not-your-turn': 'No es tu turno.',
  'error.already-resigned': 'Te retiraste de esta partida.',
  'error.seats-reserved': 'Los lugares que quedan están reservados.',
  'error.too-many-games':
    'Puedes tener como máximo {unfinishedGames} partidas sin terminar. Antes termina o cancela una.',
  'error.wrong-seat-count': 'Memo Steal es para 2 a 4 jugadores, y Parejas, para 1 a 6.',
  'error.option-of-other-game':
    'La baraja solo se elige en Memo Steal; el número de parejas y el desempate, solo en Parejas.',
  'error.too-many-for-seats':
    'No hay lugar para tantos jugadores, y al menos uno debe ser una persona.',
  'error.player-twice': 'Nadie puede tener dos lugares.',
  'error.no-such-seat': 'Ese lugar no existe en esta mesa.',
  'error.no-such-position': 'Esa casilla no existe en esta mesa.',
  'error.card-gone': 'Alguien ya ganó esa carta.',
  'error.card-already-up': 'Esa carta ya está destapada.',
  'error.flip-a-card-first': 'Destapa una carta antes de pedir.',
  'error.picture-not-on-card': 'Solo puedes pedir un dibujo de tu carta.',
  'error.cannot-ask-yourself': 'Tienes que pedírselo a otra persona.',
  'error.no-asking-in-match': 'En Parejas no se piden cartas.',
  'error.maker-cannot-leave': 'Tú creaste esta partida: para salir, cancélala.',
  'error.not-in-a-tournament-game': 'Una partida de torneo no se puede parar por acuerdo.',

  'error.no-such-note': 'Ese mensaje no existe, o no es tuyo.',
  'error.too-many-notes': 'Puedes enviar como máximo {notesPerHour} mensajes y stickers por hora.',

  'error.no-such-media': 'Esa foto o grabación ya no está, o no puedes verla.',
  'error.upload-too-large': 'Una foto o grabación no puede pasar de {uploadKilobytes} KB.',
  'error.wrong-media-type': 'Envía una foto como image/jpeg, o una grabación como audio/mpeg.',
  'error.not-a-photo': 'No es una foto JPEG completa.',
  'error.not-a-recording': 'No es una grabación MP3.',
  'error.recording-too-long': 'Un mensaje de voz puede durar {voiceSeconds} segundos como máximo.',
  'error.media-in-use': 'Ese archivo ya se usa en otro sitio. Súbelo de nuevo para usarlo aquí.',
  'error.too-many-uploads':
    'Puedes enviar como máximo {uploadsAnHour} fotos y grabaciones por hora.',
  'error.too-much-media':
    'Tus fotos y grabaciones llenan tus {mediaMegabytes} MB. Borra algunas primero.',
  'error.album-full': 'En un álbum caben {photosPerFamily} fotos. Borra algunas primero.',
  'error.not-your-photo':
    'Solo quien añadió una foto, o un responsable de la familia, puede cambiarla o borrarla.',
  'error.album-is-for-members': 'Solo los miembros de una familia pueden jugar con sus fotos.',
  'error.unknown-push-service':
    'Este navegador usa un servicio de avisos que Magpie no conoce. Prueba con otro navegador, o con el correo.',
  'error.mail-is-off': 'El correo está desactivado en este servidor.',
  'error.too-many-addresses':
    'Puedes pedir que se confirmen {confirmationsPerSenderADay} direcciones al día. Prueba mañana.',
  'error.address-asked-too-often':
    'Hoy ya enviamos {confirmationsPerAddressADay} correos a esa dirección. Mira en el correo no deseado, o prueba mañana.',
  'error.too-many-confirmations':
    'Este servidor confirma como máximo {confirmationsPerServerADay} direcciones al día. Prueba mañana.',
  'error.confirmation-invalid':
    'Este enlace ya no funciona. Escribe otra vez la dirección en Magpie para recibir uno nuevo.',
  'error.nothing-to-test': 'Primero activa los avisos o confirma un correo.',
  'error.too-many-tests': 'Puedes enviar {testsAnHour} pruebas por hora. Inténtalo más tarde.',
  'error.nudged-today': 'Puedes dar un toque al día en cada partida.',
  'error.nobody-to-nudge': 'Ahora no hay a quién darle un toque.',
  'error.player-is-away': 'Esa persona está ausente: no puedes darle un toque.',
  'error.away-out-of-range': 'Elige una fecha dentro de los próximos {awayDays} días.',
  'error.code-invalid':
    'Ese código no funciona. Revísalo o pide otro: cada código sirve una sola vez, durante {codeMinutes} minutos.',
  'error.too-many-guesses': 'Un código se puede probar {guessesPerCode} veces. Pide uno nuevo.',
  'error.too-many-codes': 'Puedes crear {codesAnHour} códigos por hora. Prueba más tarde.',
  'error.too-many-sign-in-mails': 'Hoy ya te enviamos {signInMailsADay} enlaces. Usa uno de ellos.',
  'error.no-such-device': 'La sesión de ese dispositivo ya está cerrada.',

  'error.watch-link-invalid': 'Este enlace para mirar ya no funciona. Pide uno nuevo.',
  'error.player-not-known': 'Solo puedes ver las páginas de quienes ya jugaron contigo.',

  'error.no-such-tournament': 'Este torneo no existe, o no puedes verlo.',
  'error.not-the-organiser': 'Solo puede hacerlo quien organiza el torneo.',
  'error.not-an-entrant': 'No participas en este torneo.',
  'error.not-in-your-care': 'No puedes elegir a esta persona. Envíale el enlace.',
  'error.removed-from-tournament': 'Quien organiza este torneo te quitó de la lista.',
  'error.tournament-started': 'Este torneo ya empezó y no quedan lugares.',
  'error.tournament-over': 'Este torneo ya terminó.',
  'error.too-few-entrants':
    'Un torneo necesita al menos {fewestEntrants} jugadores, y uno debe ser una persona.',
  'error.wrong-tournament-size': 'Un torneo admite de {fewestEntrants} a {mostEntrants} jugadores.',
  'error.too-many-for-places':
    'No hay lugar para tantos jugadores, y al menos uno debe ser una persona.',
  'error.entered-twice': 'Nadie puede tener dos lugares.',
  'error.no-such-entrant': 'Ese jugador no está en este torneo.',
  'error.too-many-tournaments':
    'Puedes estar como máximo en {unfinishedTournaments} torneos sin terminar. Antes termina o suspende uno.',

  'error.not-your-relative': 'Esa persona no está aquí, o no está a tu cargo.',
  'error.not-the-owner': 'Solo puede hacerlo quien es titular de este Magpie.',
  'error.only-in-person': 'Un ayudante no puede hacer eso por otra persona.',
  'error.theirs-to-delete':
    'Esta persona adulta ya inició sesión, así que la decisión es suya. Puede hacerlo en sus ajustes.',
  'error.too-many-relatives': 'Puedes ayudar como máximo a {relativesPerHelper} familiares.',
  'error.child-needs-helper': 'Los niños siempre necesitan ayudante.',
  'error.children-in-care':
    'Tienes niños a tu cargo. Antes elimina sus perfiles o desactiva su modo infantil.',
  'error.relative-deleted':
    'Se eliminó el perfil de ese familiar. Añádelo de nuevo desde el principio.',
  'error.no-cookies':
    'Este navegador bloquea las cookies, así que Magpie no podría recordarte. Permítelas para este sitio, o abre el enlace en otro navegador.',
  'error.not-in-a-run': 'Eso no se puede hacer en esta mesa.',
  'error.no-such-duel': 'Este duelo no existe, o no puedes verlo.',
  'error.no-run-to-play': 'Ahora mismo no tienes nada que jugar en este duelo.',
  'error.not-a-run': 'Esta es una partida por turnos.',

  'reason.cancelled': 'Esto se canceló antes de empezar.',
  'reason.blank': 'Ahí no se ve nada. Escribe al menos una letra.',
  'reason.address': 'Eso no es una dirección de correo. Un ejemplo: ben@example.org.',
  'reason.address-domain':
    'Falta el final de la dirección: tras la @ va un nombre con un punto, como example.org.',
  'error.no-such-family': 'Esta familia no existe, o no estás en ella.',
  'error.not-a-keeper': 'Solo puede hacerlo un responsable de la familia.',
  'error.no-such-member': 'Esa persona no está en la familia.',
  'error.family-full': 'En una familia caben {familyMembers} personas.',
  'error.too-many-families': 'Se puede estar en {familiesPerPlayer} familias. Sal antes de una.',
  'error.last-keeper': 'Antes nombra responsable de tu familia a otra persona.',
  'error.child-cannot-keep': 'El responsable tiene que ser un adulto.',
  'error.no-such-item': 'Eso ya no está en la sala.',
  'error.not-a-helper-to-choose': 'El ayudante tiene que ser otro adulto de la misma familia.',
  'error.not-yours-to-dismiss': 'Solo el primer ayudante puede quitar al otro.',
  'error.out-of-reach': 'No se puede enviar a alguien de esta mesa.',
  'error.cannot-block': 'No puedes bloquearte a ti ni a tu ayudante.',
  'error.would-remove-you':
    'Esa persona te ayuda, así que saldrías tú también. Antes prescinde de su ayuda, en Ajustes.',
  'error.family-closed':
    'La invitación de esta familia está desactivada. Pide a un responsable que la active.',
  'error.too-many-runs':
    'Tienes {runsUnderWay} mesas de duelos a medias. Termina antes una de ellas.',
  'error.places-kept': 'Las plazas libres están reservadas para otros.',
  'error.tournament-not-over': 'Este torneo aún no ha terminado.',
  'reason.cmyk': 'Esa foto tiene colores CMYK, de imprenta. Guárdala en RGB.',
  'reason.too-many-pixels': 'Esa foto tiene más de {photoPixelsASide} píxeles de lado.',
} satisfies Translation<typeof english>;
