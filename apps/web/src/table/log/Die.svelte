<script lang="ts">
  import type { Die } from '@dodeca/protocol';

  interface Props {
    die: Die;
    /** Bone for damage; gold marks the die that a contest kept. */
    bone?: boolean;
    /** Its place in a roll that has just been made, which staggers the tumble. */
    landing?: number | null;
  }

  const { die, bone = false, landing = null }: Props = $props();

  const SHAPES: Record<number, { outline: string; face: string; edges?: string }> = {
    4: { outline: '16,1 31,29 1,29', face: '16,7 26,26 6,26' },
    6: { outline: '5,3 27,3 29,5 29,27 27,29 5,29 3,27 3,5', face: '6,6 26,6 26,26 6,26' },
    8: { outline: '16,0.5 30,8.5 30,23.5 16,31.5 2,23.5 2,8.5', face: '16,0.5 30,23.5 2,23.5' },
    10: { outline: '16,0.5 31,13 31,20 16,31.5 1,20 1,13', face: '16,0.5 26,20 16,26 6,20' },
    12: {
      outline:
        '16,0.5 25.1,3.5 30.7,11.2 30.7,20.8 25.1,28.5 16,31.5 6.9,28.5 1.3,20.8 1.3,11.2 6.9,3.5',
      face: '16,5.5 26,12.8 22.2,24.5 9.8,24.5 6,12.8',
      edges: 'M16 .5v5M30.7 11.2 26 12.8M25.1 28.5l-2.9-4M6.9 28.5l2.9-4M1.3 11.2 6 12.8',
    },
  };

  const worth = $derived(die.fate ? ['−', '0', '+'][die.face - 1] : String(die.face));
  const shape = $derived(SHAPES[die.fate ? 6 : die.sides] ?? SHAPES[die.sides > 12 ? 8 : 6]);
</script>

<svg
  viewBox="0 0 32 32"
  class={[bone ? 'bone' : 'gold', { kept: die.kept, landing: landing !== null }]}
  style:--place={landing}
  role="img"
  aria-label="d{die.fate ? 'F' : die.sides}: {worth}{die.kept && !bone ? ', kept' : ''}"
>
  <polygon class="outline" points={shape?.outline} />
  <polygon class="face" points={shape?.face} />
  <path d={shape?.edges} />
  <text
    textLength={die.face > 99 ? 22 : undefined}
    lengthAdjust="spacingAndGlyphs"
    x="16"
    y={die.sides === 4 ? 25 : 21}
  >
    {worth}
  </text>
</svg>

<style>
  svg {
    --side: #332c3b;
    --top: #3d3547;
    --rim: #6d6379;
    --figure: var(--text-2);
    width: 29px;
    height: 29px;
    overflow: visible;
    stroke: var(--rim);
    stroke-linejoin: round;
    stroke-width: 0.7;
  }

  .gold.kept {
    --side: #e0a23a;
    --top: #ffdc8f;
    --rim: #a66f14;
    --figure: var(--on-gold);
  }

  .bone.kept {
    --side: var(--paper-line);
    --top: var(--paper);
    --rim: #9d8b69;
    --figure: var(--ink);
  }

  .outline {
    fill: var(--side);
  }

  .face {
    fill: var(--top);
  }

  text {
    fill: var(--figure);
    stroke: none;
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }

  .landing {
    animation: land calc(var(--time-dice) * 0.7) var(--ease) calc(var(--place) * 25ms) backwards;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: translateX(-18px) rotate(-260deg) scale(0.5);
    }
  }
</style>
