<script lang="ts" generics="Monster extends Authored">
  import type { Authored } from '@dodeca/adventuring/public';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import AbilityList from '../abilities/AbilityList.svelte';
  import { focusFault } from '../abilities/faults.ts';
  import { referenceOf, worldOf } from '../adventure.ts';
  import type { Codex } from './codex.ts';
  import { check, type Draft, type Faults } from './draft.ts';
  import type { Listed } from './listing.ts';
  import MonsterForm from './MonsterForm.svelte';
  import TryIt from './TryIt.svelte';

  interface Props {
    codex: Codex<Monster>;
    subject: string;
    from: Listed<Monster> | undefined;
    fields: Snippet<[draft: Monster, faults: Faults]>;
    close: () => void;
  }

  const { codex, fields: ownFields, ...rest }: Props = $props();
  const top = useTabletop();

  let trial = $state<{ rehearse(): Promise<void> }>();

  /** It can be tried before it has a name of its own. */
  const contenderOf = (typed: Draft<Monster>): Monster | null =>
    check(codex.format.schema, { ...typed, name: typed.name.trim() || 'New monster' }, []).monster;

  function tryIt(typed: Draft<Monster>, form: HTMLFormElement | null): void {
    if (contenderOf(typed)) void trial?.rehearse();
    else if (form) void focusFault(form);
  }
</script>

<MonsterForm
  {...rest}
  schema={codex.format.schema}
  blank={codex.blank}
  pictureOf={(monster: Monster) => codex.pictureOf(monster)}
  kept={worldOf(top).monsters?.own ?? {}}
>
  {#snippet fields(typed: Draft<Monster>, faults: Faults)}
    {@render ownFields(typed, faults)}
    <fieldset>
      <legend>Abilities</legend>
      <AbilityList
        terms={referenceOf(top).abilityTerms}
        bind:abilities={() => typed.abilities ?? [], (list) => (typed.abilities = list[0] && list)}
      />
    </fieldset>
    <TryIt bind:this={trial} monster={contenderOf(typed)} />
  {/snippet}
  {#snippet button(typed: Draft<Monster>)}
    <button
      type="button"
      class="button"
      onclick={({ currentTarget }) => tryIt(typed, currentTarget.form)}
    >
      <FlaskConical size={16} /> Try it
    </button>
  {/snippet}
</MonsterForm>
