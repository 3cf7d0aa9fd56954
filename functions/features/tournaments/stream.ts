import type { TournamentCommand } from '../../../shared/tournament/commands';
import { decide } from '../../../shared/tournament/decide';
import type { TournamentEvent } from '../../../shared/tournament/events';
import { evolve } from '../../../shared/tournament/evolve';
import type { Tournament } from '../../../shared/tournament/state';
import { derivedId } from '../../platform/keys';
import { defineStream } from '../../platform/services/streams';

export const TOURNAMENTS = defineStream<Tournament, TournamentCommand, TournamentEvent>({
  name: 'tournament',
  missing: 'no-such-tournament',
  versionOf: ({ version }) => version,
  evolve,
  needsFollowUp: () => true,
  decide: (tournament, command, { id, by, now, dealer: { lot } }) =>
    decide(tournament, command, {
      by,
      now,
      lot,
      gameId: (...numbers) => derivedId('pairing', id, ...numbers.map(String)),
    }),
});

export const {
  streamOf: tournamentStream,
  load: loadTournament,
  command: commandTournament,
} = TOURNAMENTS;
