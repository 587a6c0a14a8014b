<!-- One press puts a condition on all of these creatures. -->
<script lang="ts">
  import { EFFECT_NAME_LENGTH, sameWord, TIME_UNITS } from '@dodeca/adventuring/public';
  import { type CreatureView, tallyOf } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import ArtField from '../../../ui/ArtField.svelte';
  import { useDraft, useDraftOwner } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Page from '../../../ui/Page.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { referenceOf, sendRule } from '../adventure.ts';
  import Fields from '../forms/Fields.svelte';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import {
    type Condition,
    CONDITION_ARTS,
    conditionsAt,
    PLAIN,
    remember,
    type Span,
    spanText,
  } from './conditions.ts';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();
  const { rulings } = referenceOf(top);
  const owner = useDraftOwner()();
  const offered = conditionsAt(owner, rulings);

  const draft = useDraft('condition', () => ({
    name: '',
    art: PLAIN.art,
    damage: '',
    losesTurns: false,
  }));
  let lasts = $state<Span['unit'] | 'usual' | 'removed'>('usual');
  let count = $state<number | undefined>(2);

  const names = $derived(creatures.map(({ name }) => name));

  function spanOf({ span }: Condition): Span | undefined {
    if (lasts === 'usual') return span;
    return lasts === 'removed' ? undefined : { count: count ?? 1, unit: lasts };
  }

  function detailOf(condition: Condition): string {
    const [{ damage, losesTurns }, span] = [condition, spanOf(condition)];
    return [
      span ? spanText(span) : 'until removed',
      damage && `${damage} a round`,
      losesTurns && 'no turns',
    ]
      .filter(Boolean)
      .join(', ');
  }

  const textOf = ({ name }: Condition): string | undefined =>
    Object.values(rulings.conditions).find((each) => sameWord(each.name, name))?.text;

  function send(condition: Condition): Promise<boolean> {
    const { name: words, ...rest } = { ...condition, span: spanOf(condition) };
    const creature = creatures.map(({ id }) => id);
    return sendRule(top, { type: 'set-condition', creature, condition: 'other', words, ...rest });
  }

  async function choose(condition: Condition): Promise<void> {
    if (await send(condition)) close();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const isSet = await draft.submit(async ({ name, damage, ...rest }) => {
      const own = { ...rest, name: name.trim(), damage: damage.trim() || undefined };
      const isTaken = await send(own);
      if (isTaken) remember(owner, { ...own, span: spanOf(own) });
      return isTaken;
    });
    if (isSet) close();
  }
</script>

<Page title="Condition">
  <p><b>{names.length > 1 ? tallyOf(names) : names[0]}</b></p>
  <Fields>
    <Select
      label="Lasts"
      bind:value={lasts}
      choices={[
        ['usual', 'as each says'],
        ['removed', 'until removed'],
        ...TIME_UNITS.map((unit) => [unit, `some ${unit}`] as const),
      ]}
    />
    {#if lasts !== 'usual' && lasts !== 'removed'}
      <Stepper label="How many {lasts}" most={999} bind:value={count} />
    {/if}
  </Fields>
  <div class="offered" role="group" aria-label="Conditions">
    {#each offered as condition (condition.name)}
      <button class="choice" title={textOf(condition)} onclick={() => choose(condition)}>
        <Art art={condition.art ?? PLAIN.art} size={24} />
        <span>
          <b class="clipped">{condition.name}</b>
          <small class="quiet">{detailOf(condition)}</small>
        </span>
      </button>
    {/each}
  </div>
  <form aria-label="Your own condition" onsubmit={submit}>
    <Kept {draft} />
    <Fields>
      <label>
        Or one called
        <input
          class="field"
          placeholder="Cursed"
          required
          maxlength={EFFECT_NAME_LENGTH}
          bind:value={draft.value.name}
        />
      </label>
      <label>
        Damage each round
        <input
          class="field"
          placeholder="None"
          autocomplete="off"
          bind:value={draft.value.damage}
        />
      </label>
    </Fields>
    {#if draft.changed}
      <ArtField arts={CONDITION_ARTS} bind:picture={draft.value.art} />
      <Switch
        label="It loses its turns"
        on={draft.value.losesTurns}
        flip={() => (draft.value.losesTurns = !draft.value.losesTurns)}
      />
      <button class="button main">Set the condition</button>
    {/if}
  </form>
</Page>

<style>
  .offered {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: var(--space-1);
  }

  .choice {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: var(--space-1) var(--space-2);
    text-align: left;
  }

  span,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  form {
    gap: var(--space-2);
  }
</style>
