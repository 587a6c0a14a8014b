<script lang="ts">
  import Outlook from './Outlook.svelte';
  import StepButton from './StepButton.svelte';
  import type { Step } from './steps.ts';

  const { step, name, done }: { step: Step; name: string; done?: () => void } = $props();
  const id = $props.id();
</script>

<li>
  <StepButton {step} {name} {done} describedBy={id} />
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
