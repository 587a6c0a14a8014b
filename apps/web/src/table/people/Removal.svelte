<script lang="ts">
  import type { Session } from '../../shell/connection/session.svelte.ts';
  import type { Person } from '../../shell/invitation/company.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Switch from '../../ui/Switch.svelte';

  const { session, person, close }: { session: Session; person: Person; close: () => void } =
    $props();

  let renew = $state(false);

  async function remove(): Promise<void> {
    const { seat, name } = person;
    const renewing = renew;
    close();
    // The link goes first, or they could be back before it changed.
    if (renewing && !(await session.send({ type: 'renew-links', links: ['player'] })).ok) return;
    if (!(await session.send({ type: 'remove-seat', seat })).ok) return;
    const text = `${name} is removed.${renewing ? ' The player link is new.' : ''}`;
    notices.show({ text, tone: 'plain' });
  }
</script>

<section>
  <h2>Remove {person.name}?</h2>
  <p class="quiet">
    They are signed out at once. Their heroes stay, for you to run or another player to take up. You
    can restore the seat under People.
  </p>
  <div>
    <Switch label="Renew the player link too" on={renew} flip={() => (renew = !renew)} />
    <p class="quiet">
      {renew
        ? 'The old link stops working for everyone. Seated players stay.'
        : 'With the link that they have, they could join again.'}
    </p>
  </div>
  <footer>
    <button class="button bare" onclick={close}>Cancel</button>
    <button class="button main" onclick={remove}>Remove</button>
  </footer>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
  }

  h2 {
    padding-right: var(--space-8);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  div {
    padding: var(--space-1) var(--space-3) var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  footer {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
