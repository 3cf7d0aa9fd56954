import type english from '../en/families';
import type { Translation } from '../format';

export default {
  'family.name': 'El nombre de la familia',
  'family.rename': 'Cambiar el nombre',
  'family.post': 'Pon este enlace en el chat de la familia. Quien lo abra puede unirse.',
  'family.message': '¡Ven a Magpie: {family} te espera!',
  'family.toRoom': 'Ir al árbol de la familia',
  'family.inviteOff': 'La invitación está desactivada.',
  'family.turnOn': 'Crear un enlace nuevo',
  'family.turnOff': 'Desactivar el enlace',
  'family.oldLink': 'El enlace que enviaste dejará de funcionar. Quien ya está dentro se queda.',
  'family.yes': 'Sí',
  'family.askKeeper': 'Para invitar a alguien, pídeselo a {names}.',
  'family.people': { one: '{count} persona', other: '{count} personas' },
  'family.keeper': 'Responsable',
  'family.keeper.hint': 'Puede invitar y quitar a personas.',
  'family.bring': 'Añadir a {name}',
  'family.remove': 'Quitar a {name}',
  'family.remove.sure':
    'Ya no verá la familia ni podrá invitar o escribir a sus miembros. El enlace se sustituye.',
  'family.leave': 'Salir de esta familia',
  'family.leave.sure': 'Ya no verás su sala. Tus partidas siguen.',
  'family.invites': '{name} te invita a unirte',
  'family.join': 'Unirme a la familia',
  'family.remove.leaves': '{name} no tiene otro ayudante aquí, y sale también.',
  'family.remove.stays':
    '{name} se queda, pierde la ayuda de {helper} y necesita un enlace personal nuevo de su otro ayudante.',
  'family.removedHelper':
    'Alguien a quien se quitó sigue siendo su ayudante, y puede entrar en su nombre.',
  'family.page': 'La página de {name}',
} satisfies Translation<typeof english>;
