import type english from '../en/rules';
import type { Translation } from '../format';

export default {
  'rules.title': 'Règles du jeu',

  'rules.steal.lede':
    'De 2 à 4 joueurs, dès cinq ans. Gagne des cartes en faisant des paires, ou en les volant.',
  'rules.steal.flip':
    'Chaque carte montre deux images. Quand c’est ton tour, retourne une carte. Puis choisis : faire une paire ou voler.',
  'rules.steal.pair':
    'Pour faire une paire, retourne une autre carte. Si elles ont une image en commun, les deux vont sur ta pile.',
  'rules.steal.ask':
    'Pour voler, touche une image de ta carte, puis une personne. Si cette image est dans sa pile, elle doit te donner la carte.',
  'rules.steal.pass':
    'Si c’est raté, tes cartes sont remises face cachée. Raté ou réussi, c’est au tour de la personne suivante.',
  'rules.steal.win':
    'Quand la table est vide, la plus grosse pile gagne la manche. On joue tantôt avec les cartes rouges, tantôt avec les bleues. Gagne deux manches pour devenir Roi ou Reine des voleurs.',

  'rules.match.lede': 'De 1 à 6 joueurs. Chaque image est sur deux cartes exactement.',
  'rules.match.flip': 'Quand c’est ton tour, retourne deux cartes.',
  'rules.match.pair': 'Si elles sont pareilles, tu les gagnes et tu rejoues.',
  'rules.match.miss':
    'Sinon, elles sont remises face cachée à leur place, et c’est au tour de la personne suivante.',
  'rules.match.win': 'Quand toutes les paires sont trouvées, la personne qui en a le plus gagne.',
  'rules.match.tip': 'Une astuce : retiens l’image avec sa place. « Arc-en-ciel, B2. »',

  'rules.rulings': 'Les règles propres à Magpie',
  'rules.rulings.lede':
    'Plus haut, ce sont les règles imprimées. Celles-ci précisent ce qu’elles ne disent pas, et ce qui change quand on joue à des heures d’écart.',
  'rules.steal.decks':
    'Le paquet Classique a 21 cartes, comme le jeu en boîte. Rapide, Corsé et Infernal sont nos propres variantes.',
  'rules.steal.both':
    'Un vol rapporte les deux cartes : celle que tu as retournée et celle qu’on te donne.',
  'rules.steal.lastCard': 'Quand il ne reste qu’une carte, tu ne peux que demander.',
  'rules.steal.which':
    'Si plusieurs cartes conviennent, on donne la dernière gagnée, et tout le monde la voit.',
  'rules.steal.piles':
    'Personne ne peut fouiller dans une pile, pas même la sienne. Tu peux demander à n’importe qui d’autre, même à quelqu’un qui a abandonné.',
  'rules.match.sizes':
    'On joue avec 2 à 36 paires. Pour les petits, mieux vaut en prendre peu au début.',
  'rules.match.tiebreak':
    'Si c’était convenu, les joueurs à égalité en tête se départagent dans une manche décisive à neuf paires.',
  'rules.recap':
    'À ton retour, tu peux voir tout ce qui s’est passé depuis ton dernier essai, autant de fois que tu veux, jusqu’à ce que tu retournes une carte. Ensuite, il ne te reste que ta mémoire.',
  'rules.recall':
    'L’aide-mémoire est un cadeau d’un autre joueur. Avec la révision, tu peux revoir toute la manche. Avec les cartes visibles, tu vois toutes les cartes déjà retournées.',
  'rules.series':
    'Dans une partie en plusieurs manches, une manche à égalité ne compte pour personne, et chaque manche est commencée par la personne suivante. Une manche s’arrête après 500 essais, et une partie après 20 manches.',
  'rules.leaving':
    'Carte retournée, carte jouée. Tu peux abandonner, ou vous pouvez décider ensemble d’arrêter sans gagnant.',
  'rules.deadlines':
    'Il n’y a pas de limite de temps, sauf si la partie en fixe une. Si tu ne joues pas à temps, tu passes ton tour. Trois fois de suite, cela vaut abandon.',
  'rules.fair':
    'Les cartes sont scellées dès la distribution. Après la manche, le replay te permet de vérifier qu’aucune n’a bougé.',

  'rules.credit':
    'Memo Steal est un jeu de Carlo A. Rossi. Magpie n’a aucun lien avec lui ni avec ses éditeurs, et n’utilise aucune de leurs illustrations. Les images sont des Fluent Emoji, © Microsoft, sous licence MIT.',
  'rules.duel.lede': 'Un duel se joue à deux. À cinq ans, on peut battre un adulte.',
  'rules.duel.tables': 'À chaque manche, chacun joue une table entière, quand il a une minute.',
  'rules.duel.usual':
    'Magpie retient comment tu joues d’habitude. Il faut d’habitude 14 essais à Renard pour trouver toutes les paires, et 20 à Hibou.',
  'rules.duel.fox': 'Aujourd’hui, il en faut 12 à Renard : 2 de mieux que d’habitude.',
  'rules.duel.owl':
    'Il en faut 17 à Hibou : 3 de mieux que d’habitude, donc Hibou gagne la manche.',
  'rules.duel.win': 'Le premier à gagner deux manches remporte le duel.',
  'rules.duel.steal': 'À Memo Steal, tu voles la pie de l’autre, et on compte les cartes gagnées.',
  'rules.duel.levels':
    'Plus tu progresses, plus ta table est difficile, et chaque palier te vaut un nouvel insigne.',
} satisfies Translation<typeof english>;
