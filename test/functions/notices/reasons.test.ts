import { expect, onTestFinished, test, vi } from 'vitest';
import { terminalLogger } from '../../../functions/hosts/local/server';
import { reasonOf } from '../../../functions/platform/senders/reason';
import { DAY } from '../../../shared/kernel/time';
import { ownMagpie, unclaimed } from '../../support/fixtures';
import { IS_ON_DYNAMODB } from '../../support/magpie';
import { startPushService } from '../../support/push';
import { command } from '../cli/support';

test.each([
  ['{"reason":"BadJwtToken"}', 'reason BadJwtToken'],
  ['{"code":401,"errno":109,"error":"Unauthorized"}', 'code 401 errno 109 error Unauthorized'],
  [
    '550-5.7.26 Unauthenticated mail.\n550 5.7.26 Sorry',
    '550 5.7.26 Unauthenticated mail 550 5.7.26 Sorry',
  ],
  ['No https://push.test/a/b or cleo@other.test', 'No … or …'],
  ['Bad token dGhpcyBpcw-x_9 for BEN', 'Bad token … for …'],
  ['Wrong password abcdefghijklmnop', 'Wrong password …'],
  ['no '.repeat(500), 'no '.repeat(500).slice(0, 200)],
])('a reason keeps only plain words: %#', (said, reason) => {
  expect(reasonOf(said, ['ben@family.test', 'abcdefghijklmnop'])).toBe(reason);
});

// The doctor reads a data folder.
test.skipIf(IS_ON_DYNAMODB)(
  "a push service's refusal is printed, and doctor tells of it for a week",
  async () => {
    const push = await startPushService();
    const printed = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(async () => {
      printed.mockRestore();
      await push.stop();
    });
    const magpie = await ownMagpie({ pushOrigins: [push.origin], logger: terminalLogger });
    magpie.clock.now = Date.now() - 8 * DAY;
    const ada = await magpie.player('Ada');
    const inbox = await push.subscribe(ada);
    const body = `{"reason":"VapidPkHashMismatch","for":"${inbox.subscription.endpoint}"}`;
    async function doctorAfter(status: number) {
      inbox.answers.push({ status, headers: {}, body });
      await ada.must('POST', '/api/me/notices/test', {});
      await magpie.settle();
      const { stdout } = await command(
        'doctor',
        '--data',
        magpie.folder,
        '--public-url',
        magpie.url,
      );
      return stdout.split('\n').filter((line) => line.includes(' Notices '));
    }
    const reason = 'reason VapidPkHashMismatch for …';

    expect(await doctorAfter(403)).toEqual([expect.stringMatching(/^ok /)]);
    expect(printed.mock.calls.map((call) => call.slice(1))).toEqual([
      [
        'A notice was not delivered',
        {
          stream: expect.any(String),
          channel: 'push',
          tries: 1,
          failure: 'refused',
          status: 403,
          reason,
        },
      ],
    ]);
    await magpie.advance(8 * DAY);
    const told = [
      expect.stringMatching(`^note .* A push last failed at .*: refused, 400, ${reason}$`),
    ];
    expect(await doctorAfter(400)).toEqual(told);
    expect(await doctorAfter(410)).toEqual(told);
    expect(unclaimed(await magpie.items())).toEqual([]);
  },
);
