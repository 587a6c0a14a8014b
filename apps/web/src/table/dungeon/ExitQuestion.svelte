<!-- A player waits for the GM's word at an exit. -->
<script lang="ts">
  import type { ExitRequest } from '@dodeca/protocol';
  import type { Session } from '../../shell/connection/session.svelte.ts';

  const { session, request }: { session: Session; request: ExitRequest } = $props();

  const answer = (allow: boolean): unknown =>
    session.send({ type: 'answer-exit', creature: request.creature, allow });
</script>

<div role="group" aria-label="At an exit">
  <p role="alert"><b>{request.words}</b></p>
  <button class="button main" onclick={() => answer(true)}>Let them go</button>
  <button class="button" onclick={() => answer(false)}>Not now</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) 10px;
  }

  p {
    overflow-wrap: anywhere;
  }

  .button:not(.main) {
    color: var(--text);
  }
</style>
