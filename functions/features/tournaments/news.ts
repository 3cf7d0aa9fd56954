import { invitedIds, membersOf, type Tournament } from '../../../shared/tournament/state';
import { teller, type Fact, type NoticeVoice } from '../notices';
import { loadTournament } from './stream';

type Removed = { kind: 'removed'; tournamentId: string };
type Invited = { kind: 'tournament-invited'; tournamentId: string };
type Won = { kind: 'tournament-won'; tournamentId: string; winners: readonly string[] };

/** All that the people of a tournament should be told, as it stands now. */
export function tournamentFacts(tournament: Tournament): Fact<Removed | Invited | Won>[] {
  const {
    setup: { id: tournamentId },
    organiser,
    leavers,
    withdrawals,
    end,
  } = tournament;
  const removed = [...leavers, ...withdrawals]
    .filter(({ cause }) => cause === 'removed')
    .map(({ playerId, at }): Fact<Removed> => ({
      playerId,
      news: { kind: 'removed', tournamentId },
      at,
    }));
  if (!end)
    return [
      ...removed,
      ...tournament.invited.map(({ playerId, at }): Fact<Invited> => ({
        playerId,
        news: { kind: 'tournament-invited', tournamentId },
        at,
      })),
    ];
  const news: Won = { kind: 'tournament-won', tournamentId, winners: end.winners };
  // An organiser who ends it early knows that already.
  const readers = membersOf(tournament).filter((id) => end.reason === 'played' || id !== organiser);
  return [...removed, ...readers.map((playerId) => ({ playerId, news, at: end.at }))];
}

export const TELLERS = {
  removed: teller<Removed>('news', async () => ({
    words: ({ say }) => ({
      title: say('notice.removed'),
      lines: [say('notice.removed.line')],
      button: 'notice.open',
      path: '/',
    }),
  })),
  'tournament-invited': teller<Invited>(
    'invitation',
    async (services, { news: { tournamentId }, playerId }) => {
      const tournament = await loadTournament(services, tournamentId);
      if (!tournament || tournament.end || !invitedIds(tournament).includes(playerId)) return null;
      return {
        place: tournamentId,
        people: [tournament.organiser],
        words: ({ say, nameOf }) => ({
          title: say('notice.tournamentInvited', { name: nameOf(tournament.organiser) }),
          lines: [say('notice.invited.line')],
          button: 'notice.invited.button',
          path: `/tournaments/${tournamentId}`,
        }),
      };
    },
  ),
  'tournament-won': teller<Won>('news', async (_, { news: { tournamentId, winners } }) => ({
    people: winners,
    words: (voice) => ({
      title: voice.say('notice.tournamentOver'),
      lines: [resultOf(voice, winners)],
      button: 'notice.see',
      path: `/tournaments/${tournamentId}`,
    }),
  })),
};

function resultOf({ say, isReader, namesOf }: NoticeVoice, winners: readonly string[]): string {
  const names = namesOf(winners);
  if (winners.length === 0) return say('notice.noChampion');
  if (winners.length > 1) return say('notice.tournamentShared', { names });
  return say(winners.some(isReader) ? 'notice.tournamentWon.you' : 'notice.tournamentWon', {
    name: names,
  });
}
