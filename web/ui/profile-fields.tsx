import type { JSX } from 'solid-js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../shared/kernel/languages';
import { LIMITS } from '../../shared/kernel/limits';
import { AVATARS, type Avatar } from '../../shared/kernel/pictures';
import { wordsOf } from '../lib/words';
import { Choice, Select } from './fields';
import { Icon } from './Icon';
import { LineField } from './LineField';

const t = wordsOf('lobby');

export function NameField(props: {
  label?: string;
  value: string;
  onInput: (name: string) => void;
}): JSX.Element {
  return (
    <LineField
      most={LIMITS.nameLength}
      label={props.label ?? t('welcome.name')}
      value={props.value}
      onInput={props.onInput}
      input={{
        required: true,
        pattern: '.*\\S.*',
        autocomplete: props.label ? 'off' : 'given-name',
      }}
    />
  );
}

export function AvatarField(props: {
  value: Avatar;
  onChange: (avatar: Avatar) => void;
}): JSX.Element {
  const options = () =>
    AVATARS.map((value) => ({
      value,
      label: t(`avatar.${value}`),
      art: () => <Icon name={value} />,
    }));
  return (
    <Choice
      look="pictures"
      label={t('welcome.avatar')}
      value={props.value}
      options={options()}
      onChange={props.onChange}
    />
  );
}

export function LanguageField(props: {
  value: Language;
  onChange: (language: Language) => void;
}): JSX.Element {
  const options = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return (
    <Select
      label={t('welcome.language')}
      value={props.value}
      options={options}
      onChange={props.onChange}
    />
  );
}

/** An avatar that none of `taken` has, while there is one. */
export function freeAvatar(taken: readonly (Avatar | null)[] = []): Avatar {
  const free = AVATARS.filter((avatar) => !taken.includes(avatar));
  return free[Math.floor(Math.random() * free.length)] ?? 'fox';
}
