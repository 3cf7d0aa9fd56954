import { Show, type JSX } from 'solid-js';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { GrownUp } from '../../ui/GrownUp';
import { Glyph, Icon } from '../../ui/Icon';
import logo from '../../ui/logo.svg';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { AddDevice } from '../sign-in';

const t = wordsOf('notices');

export function IphoneGuide(): JSX.Element {
  return (
    <Page title={t('iphone.title')}>
      <p>{t('iphone.why')}</p>
      <ol class="panel stack notices-steps">
        <Instruction text={t('iphone.share')}>
          <Glyph name="share" />
        </Instruction>
        <Instruction text={t('iphone.add')}>
          <Glyph name="plus" />
        </Instruction>
        <Instruction text={t('iphone.open')}>
          <img src={logo} alt="" />
        </Instruction>
        <Instruction text={t('iphone.allow')}>
          <Icon name="bell" />
        </Instruction>
      </ol>
      <Show when={me()}>
        <Section icon="lock" title={t('iphone.asksWho')}>
          <p>{t('iphone.typeCode')}</p>
          <GrownUp strict>
            <AddDevice codeOnly />
          </GrownUp>
        </Section>
      </Show>
      <p class="muted">{t('iphone.needs')}</p>
    </Page>
  );
}

function Instruction(props: { text: string; children: JSX.Element }): JSX.Element {
  return (
    <li>
      <p class="grow">{props.text}</p>
      <span class="notices-step-art">{props.children}</span>
    </li>
  );
}
