/** Never an old one's, which heroes and scrolls may still hold. */
export const newSpellId = (): string => `house-${Date.now().toString(36)}`;
