import type english from '../en/rules';
import type { Translation } from '../format';

export default {
  'rules.title': 'Cómo se juega',

  'rules.steal.lede':
    'De 2 a 4 jugadores, desde los cinco años. Gana cartas haciendo parejas o robándolas.',
  'rules.steal.flip':
    'Cada carta tiene dos dibujos. En tu turno, destapa una. Luego elige: hacer pareja o robar.',
  'rules.steal.pair':
    'Para hacer pareja, destapa otra carta. Si tienen un dibujo igual, las dos van a tu montón.',
  'rules.steal.ask':
    'Para robar, toca un dibujo de tu carta y luego a un jugador. Si tiene ese dibujo en su montón, debe darte la carta.',
  'rules.steal.pass':
    'Si fallas, tus cartas se vuelven a tapar. Aciertes o no, le toca al siguiente.',
  'rules.steal.win':
    'Cuando la mesa queda vacía, el montón más grande gana la ronda. Las cartas rojas y las azules se alternan. Gana dos rondas y serás Rey o Reina de los ladrones.',

  'rules.match.lede': 'De 1 a 6 jugadores. Cada dibujo está en dos cartas, ni una más.',
  'rules.match.flip': 'En tu turno, destapa dos cartas.',
  'rules.match.pair': 'Si son iguales, son tuyas y te toca otra vez.',
  'rules.match.miss': 'Si no, se vuelven a tapar donde están y le toca al siguiente.',
  'rules.match.win': 'Cuando se acaban las parejas, gana quien tenga más.',
  'rules.match.tip': 'Un consejo: recuerda el dibujo junto con su casilla. «Arcoíris, B2».',

  'rules.rulings': 'Reglas propias de Magpie',
  'rules.rulings.lede':
    'Arriba están las reglas de la caja. Estas aclaran las dudas que quedan, y lo que cambia al jugar con horas de diferencia.',
  'rules.steal.decks':
    'La baraja Clásica tiene 21 cartas, como el juego de mesa. La Rápida, la Difícil y la Endiablada son variantes nuestras.',
  'rules.steal.both': 'Al robar ganas las dos cartas: la que destapaste y la que te dan.',
  'rules.steal.lastCard': 'Cuando queda una sola carta, solo puedes pedir.',
  'rules.steal.which': 'Si sirven varias cartas, se entrega la última que se ganó, y todos la ven.',
  'rules.steal.piles':
    'Nadie puede mirar los montones, ni siquiera el suyo. Puedes pedirle a cualquiera, incluso a quien se retiró.',
  'rules.match.sizes':
    'Se juega con entre 2 y 36 parejas. A los más pequeños les conviene empezar con pocas.',
  'rules.match.tiebreak':
    'Si se eligió jugar con desempate, quienes empatan en primer lugar juegan una ronda más, con nueve parejas.',
  'rules.recap':
    'Al volver puedes ver todo lo que pasó desde tu último intento, las veces que quieras, hasta que destapes otra carta. Después solo te queda tu memoria.',
  'rules.recall':
    'La ayudita es un regalo de alguien que juega contigo. Con el repaso puedes volver a ver toda la ronda. Con las cartas a la vista ves todas las que ya se destaparon.',
  'rules.series':
    'En una partida de varias rondas, una ronda empatada no cuenta para nadie, y cada ronda nueva la empieza el siguiente jugador. Una ronda termina a los 500 intentos, y una partida, a las 20 rondas.',
  'rules.leaving':
    'Si destapas una carta, no hay vuelta atrás. Puedes retirarte, o todos pueden acordar parar sin que gane nadie.',
  'rules.deadlines':
    'No hay límite de tiempo, salvo que la partida lo tenga. Si se acaba el tiempo, el turno pasa, y perder tres seguidos cuenta como retirarse.',
  'rules.fair':
    'Las cartas se sellan al repartirlas. Después de la ronda, en la repetición puedes comprobar que ninguna se movió.',

  'rules.credit':
    'Memo Steal es un juego de Carlo A. Rossi. Magpie no tiene relación con él ni con sus editoriales, y no usa sus ilustraciones. Los dibujos son Fluent Emoji, © Microsoft, con licencia MIT.',
  'rules.duel.lede': 'Un duelo es para dos. Con cinco años se puede ganar a un adulto.',
  'rules.duel.tables': 'En cada ronda, cada cual juega una mesa entera, cuando tenga un minuto.',
  'rules.duel.usual':
    'Magpie recuerda cómo juegas de costumbre. Zorro suele necesitar 14 intentos para encontrar todas las parejas, y Búho, 20.',
  'rules.duel.fox': 'Hoy Zorro necesita 12: 2 mejor que de costumbre.',
  'rules.duel.owl': 'Búho necesita 17: 3 mejor que de costumbre, así que Búho gana la ronda.',
  'rules.duel.win': 'Gana el duelo quien primero se lleve dos rondas.',
  'rules.duel.steal':
    'En Memo Steal le robas a la urraca de la otra persona, y cuentan las cartas que consigues.',
  'rules.duel.levels':
    'A medida que mejoras, tu mesa se complica, y cada peldaño te da una insignia nueva.',
} satisfies Translation<typeof english>;
