<script lang="ts">
  import Outlook from './Outlook.svelte';
  import StepButton from './StepButton.svelte';
  import type { Step } from './steps.ts';

  const { step, name }: { step: Step; name: string } = $props();
  const id = $props.id();
</script>

<li>
  <StepButton {step} {name} describedBy={id} />
  <Outlook {step} {id} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  li > :global(button) {
    min-width: 84px;
    max-width: 62%;
  }
</style>
