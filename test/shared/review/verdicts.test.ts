import { describe, expect, test } from 'vitest';
import type { Move } from '../../../shared/game/commands';
import type { WantedOptions } from '../../../shared/game/modes/options';
import { SYSTEM } from '../../../shared/kernel/decision';
import { DAY, HOUR } from '../../../shared/kernel/time';
import { puzzleOf, tried } from '../../../shared/review/puzzle';
import { reviewGame } from '../../../shared/review/review';
import { memoryScore, recallByAge } from '../../../shared/review/tally';
import { newTable } from '../../support/table';

// The quick deck's nine cards, and two of each picture in Memory Match, are found by their faces.
// So these rounds are worked out from the rules, whatever the deal was.
function scripted(options: WantedOptions) {
  const table = newTable({ starter: 0, roundsToWin: 1, ...options });
  const { layout } = table.game.round!.deal;
  const pictures = [...new Set(layout.flat())];
  /** "sock broom", or in Memory Match a letter for the picture and 1 or 2 for the card. */
  const at = (card: string) => {
    if (options.game === 'steal')
      return layout.findIndex((face) => card.split(' ').every((it) => face.includes(it as never)));
    const isIt = ([picture]) => picture === pictures['abcd'.indexOf(card[0])];
    return card[1] === '1' ? layout.findIndex(isIt) : layout.findLastIndex(isIt);
  };
  const flip = (card: string): Move => ({ type: 'flip', position: at(card) });
  return {
    table,
    at,
    flip,
    pictures,
    play(first: string, then: string | [number, string], after = HOUR) {
      table.now += after;
      table.move(flip(first));
      table.move(
        typeof then === 'string' ? flip(then) : { type: 'ask', seat: then[0], picture: then[1] },
      );
    },
    review() {
      table.attempt(SYSTEM, { type: 'callOff' });
      return reviewGame(table.game).rounds[0];
    },
  };
}

const verdictsOf = ({ attempts }) => attempts.map(({ seat, verdict }) => `${seat} ${verdict}`);

describe('Memory Match', () => {
  function round() {
    const game = scripted({ game: 'match', seats: 2, pairs: 4 });
    game.play('a1', 'b1'); // Nothing is known.
    game.play('a2', 'c1'); // The new card had a shown twin.
    game.play('d1', 'b1'); // Both a's were in sight before the first flip.
    game.play('a1', 'a2', 3 * DAY);
    game.play('b2', 'b1');
    game.play('c1', 'c2'); // c2 had never been shown.
    game.play('d2', 'd1');
    return { ...game, reviewed: game.review() };
  }

  test('each attempt gets the verdict that the rules give it', () => {
    expect(verdictsOf(round().reviewed)).toEqual([
      '0 explored',
      '1 missed',
      '0 missed',
      '1 remembered',
      '1 remembered',
      '1 lucky',
      '1 remembered',
    ]);
  });

  test('a miss names the sure win, and when its card was last shown', () => {
    const { reviewed, at, pictures } = round();
    const [, afterFlip, inSight] = reviewed.attempts;
    const shown = { move: 1, at: HOUR };
    const win = { type: 'pair', picture: pictures[0], shown };
    expect(afterFlip.sureWin).toEqual({ ...win, first: at('a2'), second: at('a1') });
    expect(inSight.sureWin).toEqual({ ...win, first: at('a1'), second: at('a2') });
    expect([afterFlip.age, inSight.age]).toEqual([HOUR, 2 * HOUR]);
  });

  test('the tally sets sure wins and luck beside what guessing would have got', () => {
    const { reviewed, pictures } = round();
    // Seat 1 had: one card of 7; 5 shown twins among the 8 x 7 tries, less 3 lucky ones; one card of 5; the last pair.
    const guessed = 1 / 7 + 5 / 53 + 1 / 5 + 1;
    expect(reviewed.tallies[1]).toEqual({
      attempts: 5,

      remembered: 3,
      chances: 4,
      guessed: expect.closeTo(guessed, 10),
      lucky: 1,
      luckExpected: 1 / 2,
      steals: 0,
      longest: { picture: pictures[0], age: 3 * DAY + HOUR },
    });
    expect(reviewed.tallies.map(memoryScore)).toEqual([0, 61]);
  });

  test('recall is counted by the time since the card was shown', () => {
    const bands = recallByAge(round().reviewed.attempts).filter((band) => band.chances > 0);
    expect(bands).toEqual([
      { from: HOUR, below: DAY, remembered: 0, chances: 2 },
      { from: 3 * DAY, below: null, remembered: 3, chances: 3 },
    ]);
  });

  test('the round turned on the miss that let the winner go ahead', () => {
    expect(round().reviewed.turningPoint).toBe(2);
  });

  test('the expected lead runs from the published value to the final lead', () => {
    const leads = round().reviewed.expectedLeads!;
    expect(leads[0]).toBeCloseTo(-4 / 35, 10);
    // After the third attempt seat 1 knows a pair and a card of each other picture, and takes all four.
    expect(leads.slice(3)).toEqual([-4, -4, -4, -4, -4]);
  });

  test('a puzzle starts before the first flip if the win was in sight, and else with that card up', () => {
    const { reviewed, flip, at } = round();
    const [, afterFlip, inSight] = reviewed.attempts.map((it) => puzzleOf(reviewed.played, it));
    expect([afterFlip.game.round.faceUp, inSight.game.round.faceUp]).toEqual([at('a2'), null]);
    expect(tried(afterFlip, flip('a1')).verdict).toBe('remembered');
    expect(tried(afterFlip, flip('b1')).verdict).toBe('missed');
    expect(tried(afterFlip, flip('a2'))).toBe(afterFlip);
    expect(tried(tried(inSight, flip('d1')), flip('d2')).verdict).toBe('lucky');
  });

  test('a puzzle has the newly flipped card up if the named win needs it, though another was in sight', () => {
    const game = scripted({ game: 'match', seats: 2, pairs: 4 });
    game.play('a1', 'b1');
    game.play('c1', 'a2');
    game.play('b2', 'c1');
    const { played, attempts } = game.review();
    expect(puzzleOf(played, attempts[2]).game.round.faceUp).toBe(game.at('b2'));
  });

  test('a puzzle can be the last attempt of a game', () => {
    const { reviewed, flip } = round();
    const solved = tried(puzzleOf(reviewed.played, reviewed.attempts[6]), flip('d1'));
    expect([solved.verdict, solved.game.round.taken.every(Boolean)]).toEqual(['remembered', true]);
  });

  test('a card turned back at a deadline is no attempt, but has been shown', () => {
    const game = scripted({ game: 'match', seats: 2, pairs: 4, turnHours: 24 });
    game.table.move(game.flip('a1'));
    game.table.now += DAY;
    game.table.run(SYSTEM, { type: 'enforceDeadline' });
    game.play('a2', 'a1');
    expect(verdictsOf(game.review())).toEqual(['1 remembered']);
  });

  test("a pair in an opponent's pile is no sure win, and only two players have an expected lead", () => {
    const game = scripted({ game: 'match', seats: 3, pairs: 4 });
    game.play('a1', 'a2');
    game.play('b1', 'c1');
    game.play('d1', 'b1');
    const reviewed = game.review();
    expect(verdictsOf(reviewed)).toEqual(['0 lucky', '0 explored', '1 explored']);
    expect([reviewed.expectedLeads, reviewed.turningPoint]).toEqual([null, null]);
  });
});

describe('Memo Steal', () => {
  function round() {
    const game = scripted({ game: 'steal', seats: 2, deck: 'quick' });
    game.play('sock broom', 'broom umbrella');
    game.play('teapot bulb', [0, 'teapot']); // Neither picture is in the pile or on a shown card.
    game.play('sock bucket', [1, 'sock']); // The only sock is in the player's own pile.
    game.play('teapot bulb', [0, 'bulb']); // The shown sock-bucket would have stolen.
    game.play('bulb bucket', 'umbrella teapot'); // Two shown cards would have paired with it.
    game.play('sock bucket', [0, 'sock']);
    return { ...game, reviewed: game.review() };
  }

  test("a sure win may lie on the table or in an opponent's pile, never in one's own", () => {
    expect(verdictsOf(round().reviewed)).toEqual([
      '0 lucky',
      '1 explored',
      '0 explored',
      '1 missed',
      '0 missed',
      '1 remembered',
    ]);
  });

  test('a missed steal names the card to flip, the pile and the picture', () => {
    const { reviewed, at } = round();
    expect(reviewed.attempts[3].sureWin).toEqual({
      type: 'steal',
      first: at('sock bucket'),
      from: 0,
      picture: 'sock',
      face: ['sock', 'broom'],
      shown: { move: 1, at: HOUR },
    });
  });

  test('of two missed wins, the one shown last is named', () => {
    const { reviewed, at } = round();
    expect(reviewed.attempts[4].sureWin).toMatchObject({ second: at('teapot bulb') });
  });

  test('guessing asks blindly, and a steal is counted', () => {
    const { attempts, tallies } = round().reviewed;
    // Of the 14 pictures on the 7 table cards, the pile holds 5: two socks, a broom, two umbrellas.
    expect(attempts[5].guessed).toBeCloseTo(5 / 14, 10);
    expect([tallies[1].steals, tallies[1].longest]).toEqual([
      1,
      { picture: 'sock', age: 5 * HOUR },
    ]);
  });

  test('a puzzle is solved by asking', () => {
    const { reviewed, flip } = round();
    const flipped = tried(puzzleOf(reviewed.played, reviewed.attempts[3]), flip('sock bucket'));
    const verdictAfter = (picture) => tried(flipped, { type: 'ask', seat: 0, picture }).verdict;
    expect([verdictAfter('sock'), verdictAfter('bucket')]).toEqual(['remembered', 'missed']);
  });
});
