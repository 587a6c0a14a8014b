<script lang="ts">
  import { type Field, OPEN_LIMITS } from '@dodeca/open/public';
  import InPlace from '../../../ui/InPlace.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import { draftOf, type Filling, type Roll } from './filling.ts';
  import LongText from './LongText.svelte';
  import RollButton from './RollButton.svelte';

  interface Props {
    field: Extract<Field, { kind: 'text' }>;
    text: string;
    plain: (formula: string) => string;
    filling: Filling | undefined;
    roll: Roll | undefined;
  }

  const { field, text, plain, filling, roll }: Props = $props();

  /** "12 Elm Street" reads as a formula too, but throws no dice. */
  const dice = $derived.by(() => {
    const filled =
      text.length <= OPEN_LIMITS.formulaLength && !text.includes('\n') ? plain(text) : '';
    return /d[\d(%F]/i.test(filled) ? filled : '';
  });

  const save = async (value: string): Promise<boolean> =>
    (await filling?.change({ type: 'set-value', field: field.id, value })) ?? false;
</script>

{#if field.long}<Rule title={field.name} />{/if}
<div class={{ long: field.long }}>
  {#if !field.long}<b>{field.name}</b>{/if}
  {#if !filling}
    <p class={{ quiet: !text }}>{text || '—'}</p>
  {:else if field.long}
    <LongText name={draftOf(filling, field)} label={field.name} {text} {save} />
  {:else}
    <InPlace
      name={draftOf(filling, field)}
      label={field.name}
      value={text}
      maxlength={OPEN_LIMITS.textLength}
      {save}
    />
  {/if}
  {#if dice && roll}<RollButton
      nameless
      name={field.name}
      formula={text}
      plain={dice}
      {roll}
    />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .long {
    margin-top: var(--space-2);
  }

  b {
    flex: none;
    max-width: 35%;
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
  }

  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
