<script lang="ts">
  import {
    ABILITY_IDS,
    canBeIdle,
    checkName,
    CLIMB,
    isIdle,
    isStealth,
    SKILL_IDS,
    SKILLS,
    type Check,
  } from '@dodeca/x-dice/public';
  import Switch from '../../../ui/Switch.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';

  const GROUPS = [
    { label: 'Anyone', needs: undefined },
    { label: 'Thieves', needs: 'thief' },
    { label: 'Dwarves', needs: 'dwarf' },
  ];
  const HEIGHTS = [10, 20, 30, 50, 100, CLIMB.highest];

  let { check = $bindable() }: { check: Check } = $props();

  function pick(value: string): void {
    const save = ABILITY_IDS.find((each) => each === value);
    check = save ? { save } : { skill: SKILL_IDS.find((each) => each === value) ?? 'notice' };
  }
</script>

<Fields>
  <label>
    Skill or save
    <select class="field" bind:value={() => ('save' in check ? check.save : check.skill), pick}>
      {#each GROUPS as { label, needs } (label)}
        <optgroup {label}>
          {#each SKILL_IDS.filter((id) => SKILLS[id].needs === needs) as id (id)}<option value={id}>
              {SKILLS[id].name}
            </option>{/each}
        </optgroup>
      {/each}
      <optgroup label="Saves">
        {#each ABILITY_IDS as save (save)}<option value={save}>{checkName({ save })}</option>{/each}
      </optgroup>
    </select>
  </label>
  {#if 'skill' in check && check.skill === 'climb'}
    {const climb = $derived(check)}
    <label>
      Height
      <select
        class="field"
        bind:value={
          () => climb.height ?? CLIMB.usual, (height: number) => (check = { ...climb, height })
        }
      >
        {#each HEIGHTS as feet (feet)}<option value={feet}>{feet} feet</option>{/each}
      </select>
    </label>
  {/if}
</Fields>
{#if 'skill' in check}
  {const use = $derived(check)}
  {#if canBeIdle(use.skill)}
    <Switch
      label={use.skill === 'notice' ? 'They are on watch' : 'They are creeping'}
      on={!isIdle(use)}
      flip={() => (check = { ...use, idle: !isIdle(use) })}
    />
  {/if}
  {#if isStealth(use.skill)}
    <Switch
      label="In natural terrain"
      on={use.wild === true}
      flip={() => (check = { ...use, wild: !use.wild })}
    />
  {/if}
{/if}
