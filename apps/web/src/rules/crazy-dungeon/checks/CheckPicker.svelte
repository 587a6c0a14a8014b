<script lang="ts">
  import {
    SCORE_IDS,
    SCORE_NAMES,
    SKILL_IDS,
    SKILLS,
    TOPIC_LENGTH,
    type Check,
    type Score,
  } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import { sheetOf } from '../dungeon.ts';

  const SWIMMING = 'swimming';

  let { label, check = $bindable() }: { label: string; check: Check } = $props();
  const top = useTabletop();
  const id = $props.id();

  const topics = $derived(
    new Set(
      top.heroes.flatMap(
        (hero) => sheetOf(hero)?.aptitudes.skills.flatMap(({ topic }) => topic ?? []) ?? [],
      ),
    ),
  );

  function pick(value: string): void {
    const skill = SKILL_IDS.find((each) => each === value);
    const score = SCORE_IDS.find((each) => each === value);
    if (skill) check = { skill };
    else check = score ? { score } : { skill: 'athletics', swimming: true };
  }

  /** The topic is in the form's draft. This only keeps the spaces that are being typed. */
  let typed = $state('');
  const topic = $derived((check.skill === 'knowledge' && check.topic) || '');

  function nameTopic(text: string): void {
    typed = text;
    check = { skill: 'knowledge', score: check.score, topic: text.trim() || undefined };
  }
</script>

{#snippet scores()}
  {#each SCORE_IDS as score (score)}<option value={score}>{SCORE_NAMES[score]}</option>{/each}
{/snippet}

<Fields>
  <label>
    <span>{label}</span>
    <select
      class="field"
      bind:value={() => (check.swimming ? SWIMMING : (check.skill ?? check.score)), pick}
    >
      <optgroup label="Scores">{@render scores()}</optgroup>
      <optgroup label="Skills">
        {#each SKILL_IDS as skill (skill)}<option value={skill}>{SKILLS[skill].name}</option>{/each}
        <option value={SWIMMING}>Athletics (swimming)</option>
      </optgroup>
    </select>
  </label>
  {#if check.skill}
    {const usual = $derived(SKILLS[check.skill].score)}
    <label>
      <span>With the score</span>
      <select
        class="field"
        bind:value={() => check.score ?? usual, (score: Score) => (check = { ...check, score })}
      >
        {@render scores()}
      </select>
    </label>
  {/if}
  {#if check.skill === 'knowledge'}
    <label>
      <span>Topic</span>
      <input
        class="field"
        list={id}
        maxlength={TOPIC_LENGTH}
        bind:value={() => (typed.trim() === topic ? typed : topic), nameTopic}
      />
      <datalist {id}>
        {#each topics as topic (topic)}<option value={topic}></option>{/each}
      </datalist>
    </label>
  {/if}
</Fields>
